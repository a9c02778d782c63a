name: Teeth cleaning
summary: A scale and polish to lift the tartar and stains that brushing leaves behind.
category: preventive
order: 5
picture: treatments/cleaning.svg
preselect: { exact: teeth-cleaning, quick: scaling }
page:
  layout: long
  title: Teeth cleaning in {clinic.city}
  description: A scale and polish in {clinic.city} removes tartar and tea stains, usually in one visit. Read what it feels like and why cleaning does not loosen teeth.
  intro: Once plaque hardens into tartar, no toothbrush can shift it. We lift it off and polish your teeth smooth, usually in one visit.
  pictureAlt: Drawing of a scaler lifting tartar from a tooth at the gum line
  labels:
    - { text: Polished enamel, x: 30, y: 40, side: left }
    - { text: Tartar, x: 64, y: 60, side: right }
  facts:
    - label: Usually takes
      value: 30–45 minutes
    - label: Visits
      value: Usually one
    - label: Time off work
      value: None needed
  whoFor:
    heading: Signs that you are due a cleaning
    text: Plaque is a soft film of germs that forms on everyone's teeth each day. Whatever the brush misses can set hard, like the scale inside a kettle. Some mouths build it up much faster than others.
    points:
      - A rough, yellow crust behind your lower front teeth
      - Pink in the basin when you spit after brushing
      - Brown marks from tea, coffee, paan or tobacco
      - Stale breath that returns soon after you brush
      - Braces or crowded teeth that are hard to clean around
  benefits:
    heading: What a cleaning does for you
    picture: clinic/sterilising-room.svg
    pictureAlt: Drawing of a room where dental instruments are cleaned and sterilised
    points:
      - title: Calmer gums
        text: Early gum disease (gingivitis) can clear up once the tartar is gone and you brush well.
      - title: Fresher breath
        text: Removing old deposits takes away one common source of mouth odour.
      - title: Your own shade again
        text: Polishing lifts surface stains, so the natural colour of your teeth shows through.
      - title: A clearer view
        text: Small cavities are easier for us to spot on a clean tooth.
  features:
    heading: What a scale and polish includes
    points:
      - title: A look at your gums
        text: We note where they bleed, and whether any spot needs deeper care.
      - title: Scaling with water
        text: A fine, vibrating tip breaks up the tartar while a cool spray washes it away.
      - title: Finishing by hand
        text: Small instruments reach the tight corners between teeth and around fillings.
      - title: Polishing
        text: A soft, spinning cup and a gritty paste buff away the remaining stain.
      - title: Fluoride, if useful
        text: We may suggest a coat of varnish if your teeth are sensitive or decay easily.
      - title: A brushing lesson
        text: We point out the places you miss and show you how to reach them.
  steps:
    - title: See the build-up
      text: We hand you a mirror and show you where the tartar has collected.
    - title: Scale
      text: We work round tooth by tooth, pausing whenever you want to rinse.
    - title: Polish and floss
      text: We smooth each surface and clear the spaces in between.
    - title: Plan the next one
      text: Your gums, and how fast tartar forms, decide when you should return.
  duration: Most cleanings take 30 to 45 minutes. Heavy tartar that has built up over years may need a second sitting. With good brushing, puffy gums usually firm up within two weeks.
  risks:
    - Cold drinks may give you a twinge for a few days, most often where tartar covered a root.
    - Inflamed gums can bleed during cleaning and feel tender that evening.
    - You may notice gaps that the tartar had been filling. Some stay visible.
    - Cleaning does not bleach teeth. It cannot remove marks inside the enamel, such as those from fluoride-rich water.
    - Tell us first if you have a pacemaker or a heart condition, or take blood thinners. We may need to work differently.
  aftercare:
    - Brush that night as usual, with a soft brush and fluoride toothpaste.
    - Clean between your teeth once a day with floss or a tiny brush.
    - Skip gritty tooth powders, charcoal and tobacco pastes. They scratch and stain.
    - If cold bothers you, use a toothpaste for sensitive teeth for a couple of weeks.
    - Phone {clinic.phone} if bleeding carries on after you get home, or soreness lasts beyond a week.
  faqs:
    - question: Does scaling make teeth loose?
      answer: No. Heavy tartar can hide looseness that gum disease has already caused. Leaving it there lets the damage go further.
    - question: Will it wear away my enamel?
      answer: Careful scaling does not harm healthy enamel. The tip shakes the deposit loose, and does not cut like a drill.
    - question: How often should I have it done?
      answer: Every six months is common, but it is not a rule. Healthy gums may need it less often, and people with gum disease more often.
    - question: What does it feel like?
      answer: Expect buzzing, cold water and some scraping. Most people need no injection. If a spot is sensitive, we can numb it.
    - question: Can I have a cleaning while pregnant?
      answer: Yes. Gums often swell and bleed more in pregnancy, so it can be a useful time. Tell us how many months along you are, and we will adjust the chair.
  nextStep:
    heading: Make time for a scale and polish
    text: It fits into an ordinary working day. Bring your toothbrush if you would like us to check how you use it.
  closing:
    heading: Miss that smooth, clean feeling?
    text: It does not matter how long it has been. Choose a time, and we will take it from there.
