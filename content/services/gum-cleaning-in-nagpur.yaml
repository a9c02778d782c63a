name: Gum cleaning
summary: Deep cleaning below the gum line for gums that bleed, swell or pull away.
category: preventive
order: 6
picture: treatments/gum-cleaning.svg
preselect: { exact: gum-treatment, quick: scaling }
page:
  layout: long
  title: Gum cleaning and treatment in {clinic.city}
  description: Bleeding or shrinking gums? Deep gum cleaning in {clinic.city} clears tartar from the roots to help control gum disease. See the visits, limits and aftercare.
  intro: Gum disease works quietly, below the edge of the gum. Deep cleaning clears the roots so that the gum can tighten around them.
  pictureAlt: Drawing of a slim instrument cleaning tartar from a root, inside a pocket in the gum
  labels:
    - { text: Healthy gum, x: 26, y: 53, side: left }
    - { text: Gum pocket, x: 62, y: 68, side: right }
  facts:
    - label: Usually takes
      value: 2–4 visits
    - label: Each visit
      value: 45–60 minutes
    - label: Gums rechecked in
      value: 6–12 weeks
  whoFor:
    heading: When gums need more than a polish
    text: In advanced gum disease (periodontitis), the gum peels away from the tooth and forms a pocket. Germs gather there and slowly destroy the bone. It seldom hurts at first, and smoking and diabetes both raise the risk.
    points:
      - Gums that still bleed after an ordinary cleaning
      - Teeth that look longer than they used to
      - A tooth that wobbles, or a new gap at the front
      - Pus or a lasting bad taste around the gums
      - A dull, itchy ache in the gums after meals
  benefits:
    heading: Why treat gum disease now?
    picture: treatments/cleaning.svg
    pictureAlt: Drawing of tartar being lifted from the edge of the gum
    points:
      - title: You keep more bone
        text: Lost bone does not grow back by itself. Early care protects what you still have.
      - title: Less bleeding
        text: As the swelling goes down, brushing and biting into fruit become more comfortable.
      - title: Shallower pockets
        text: A snug gum leaves germs fewer places to hide from your brush.
      - title: A sound base
        text: Crowns, braces and implants all depend on healthy gums to hold up well.
  features:
    heading: What gum treatment involves
    points:
      - title: A gum chart
        text: We measure around every tooth with a blunt, marked probe and record the depths.
      - title: Bone X-rays
        text: These show how much support each affected tooth has left.
      - title: Root cleaning
        text: We remove deposits from inside the pockets. You may hear this called scaling and root planing.
      - title: Tools for home
        text: We find the size of small brush that fits each of your gaps.
      - title: Help with the causes
        text: We talk about tobacco and blood sugar, and smooth fillings that trap plaque.
      - title: Advice on surgery
        text: If deep pockets remain, we explain whether lifting the gum to clean beneath it could help.
  steps:
    - title: Measure
      text: We chart your gums and show you which teeth are at risk.
    - title: Start at home
      text: You learn a daily routine, because the result depends on it.
    - title: Clean the roots
      text: We numb one part of the mouth at a time and clear its pockets.
    - title: Measure again
      text: After healing, we compare the numbers and plan your upkeep.
  duration: Expect 2 to 4 visits of 45 to 60 minutes, spread over a few weeks. We measure again 6 to 12 weeks later. After that, many people need a maintenance cleaning every 3 to 6 months.
  risks:
    - Treatment controls the disease, but cannot replace the bone it has taken. It can return if plaque builds up again.
    - Gums shrink a little as they heal. Teeth may look longer, with small dark spaces between them.
    - Newly uncovered roots can be sensitive to cold for some weeks, and sometimes longer.
    - Gums heal less well if you smoke or your diabetes is poorly controlled.
    - A very loose tooth may have too little support to keep. We will tell you before you spend money on it.
  aftercare:
    - Go easy on chilli, very hot food and crunchy snacks for two days.
    - Keep brushing gently along the gum line, even if you see a little blood.
    - Use a medicated mouthwash only for as long as we advise. Longer use can stain teeth.
    - Try to stop all tobacco. The free national quitline is 1800-11-2356.
    - Call {clinic.phone} if you get a gum boil, a fever or bleeding that gentle pressure does not stop.
  faqs:
    - question: How is this different from teeth cleaning?
      answer: An ordinary cleaning deals with tartar at and above the gum line. This goes down along the roots, so it takes longer and usually needs numbing.
    - question: Is this what people call pyorrhoea?
      answer: Yes, that is an older name for advanced gum disease. Gum paints and herbal powders may mask the taste, but they cannot remove tartar from a root.
    - question: Will my gums grow back?
      answer: Gum that has shrunk does not usually return. It can still become firm and healthy where it is. A graft can cover some exposed roots.
    - question: Will my loose teeth become firm?
      answer: Slightly loose teeth sometimes steady as the swelling settles. It depends on how much bone remains, which the X-ray shows.
    - question: I have diabetes. Can I have this treatment?
      answer: Usually, yes, and gum care matters all the more for you. Bring your latest sugar report and your medicine list. Eat as normal before the visit.
  nextStep:
    heading: Have your gums measured
    text: A gum chart shows whether you need deep cleaning or only a routine one. You will see the figures for yourself.
  closing:
    heading: Gums bleeding when you brush? Tell us.
    text: Caught early, gum disease can be reversed. Ask for a gum check at the branch nearer to you.
