name: Laser dentistry
summary: A fine beam of light for small gum procedures, used where it helps.
category: general
order: 18
picture: treatments/laser.svg
preselect: { exact: laser, quick: checkup }
page:
  layout: long
  title: Laser dentistry in {clinic.city}
  description: Laser dentistry in {clinic.city} for gum reshaping and other small soft tissue procedures. Learn what a dental laser can do, its limits and how gums heal.
  intro: A dental laser trims soft tissue with a narrow beam of light. It is mostly a tool for gums, and we suggest it only where it suits the job.
  pictureAlt: Drawing of a dental laser tracing a new gum line on a front tooth
  labels:
    - { text: New gum line, x: 39, y: 43, side: left }
    - { text: Laser tip, x: 66, y: 56, side: right }
  facts:
    - label: Usually takes
      value: 15–45 minutes
    - label: Mostly used on
      value: Gums
    - label: Surface heals in
      value: 1–2 weeks
  whoFor:
    heading: Problems a laser may suit
    text: Laser is a way of doing a treatment, so the first question is what your mouth needs. For many small gum procedures, a laser and ordinary instruments both work well. We may offer it in cases like these.
    points:
      - Extra gum makes your teeth look short or uneven
      - Gum has grown over braces or a broken tooth
      - A tight band of tissue pulls on your lip or tongue
      - A flap of gum over a back tooth keeps getting sore
      - A small lump inside your cheek catches when you chew
  benefits:
    heading: Where a laser can help
    picture: treatments/gum-cleaning.svg
    pictureAlt: Drawing of an instrument cleaning a root below the gum line
    points:
      - title: Often less bleeding
        text: The beam seals tiny blood vessels as it goes, which also gives us a clear view.
      - title: Fewer stitches
        text: Many small laser wounds can be left to close by themselves.
      - title: Fine control
        text: The thin tip lets us shape the edge of the gum a little at a time.
      - title: A quieter visit
        text: On gums, you hear soft beeps and the suction in place of a drill.
  features:
    heading: What we use it for
    points:
      - title: Reshaping the gum line
        text: We trim uneven edges, after checking that the bone beneath leaves enough room.
      - title: Lip and tongue ties
        text: We release a tight band (frenectomy) only when it is causing a real problem.
      - title: Uncovering a tooth
        text: Moving a little gum aside lets us reach the edge of a filling or crown.
      - title: Removing small lumps
        text: We take off minor growths and send the tissue for testing when needed.
      - title: Soothing mouth ulcers
        text: Low-power light may ease a common ulcer. One that lasts three weeks needs investigating first.
      - title: Alongside gum cleaning
        text: A laser can be added to root cleaning, though any extra benefit is small or unproven.
  steps:
    - title: Compare the options
      text: We explain the laser method and the usual one, with the cost of each.
    - title: Protect and numb
      text: Everyone puts on safety glasses. We numb the spot with gel or an injection.
    - title: Trace the line
      text: We guide the tip in short strokes while suction clears the vapour.
    - title: Check the healing
      text: You return in a week or two so that we can see the new surface.
  duration: Most laser procedures take one visit of 15 to 45 minutes. The surface usually heals in 1 to 2 weeks. A reshaped gum needs six weeks or more to settle before we fit a crown or veneer beside it.
  risks:
    - You may still need an injection, and some soreness afterwards is normal.
    - Laser light can injure eyes. Keep the safety glasses on until we ask you to remove them.
    - Too much heat can harm the nearby gum, root or bone, and slow the healing.
    - Trimmed gum can grow back, or shrink further than planned and leave a root sensitive.
    - A laser does not replace cleaning for gum disease, and has not been shown to give better long-term results.
  aftercare:
    - Stick to cool, mild food at first. Pickle, lemon and chilli will sting.
    - Expect a white or yellow film over the spot. It is part of healing, so do not rub it off.
    - Brush the other teeth as normal, and use a gentle salt-water rinse from the second day.
    - Stay off tobacco and alcohol until the gum has closed. Do any stretches we have shown you.
    - Call {clinic.phone} for pus, fever, steady bleeding or pain that grows after the third day.
  faqs:
    - question: Does laser mean no drill?
      answer: Not usually. Most fillings and all crowns still need ordinary instruments to shape the tooth.
    - question: Is it the same kind of radiation as an X-ray?
      answer: No. A dental laser gives out concentrated light, which works by heating a tiny area. Nothing stays in your body afterwards.
    - question: Can a laser replace my root canal?
      answer: No. The canals still have to be cleaned and filled. Some dentists add a laser to help disinfect them, but the main treatment is the same.
    - question: Does it cost more?
      answer: It can. We tell you the difference beforehand, and say so if the ordinary method would do just as well.
    - question: Can children have laser treatment?
      answer: Yes, for some small procedures, with a parent's consent. The child needs to keep still and wear the glasses throughout.
  nextStep:
    heading: Ask whether a laser suits your problem
    text: Let us examine the area first. If someone has already advised laser treatment, bring their notes and we will go through them.
  closing:
    heading: Curious about laser? Bring your questions.
    text: A short consultation will tell you what it could do for your gums, and what it could not.
