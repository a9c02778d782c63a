name: Orthodontics
summary: Braces that ease crowded or forward teeth into line, for teenagers and adults.
category: cosmetic
order: 11
anchor: orthodontics
picture: treatments/braces.svg
preselect: { exact: metal-braces, quick: braces }
page:
  layout: long
  title: Braces and orthodontics in {clinic.city}
  description: >-
    Braces in {clinic.city} for children, teenagers and adults. Compare metal and ceramic braces, and read
    about timing, food, soreness and wearing retainers.
  intro: >-
    Braces move teeth with light, steady pressure. Month by month, they can ease crowding and help
    your top and bottom teeth meet well.
  pictureAlt: >-
    Drawing of teeth with orange brackets and a wire, and an arrow showing a tilted tooth moving
    upright.
  labels:
    - { text: Bracket, x: 27, y: 46, side: left }
    - { text: Tooth moving, x: 54, y: 35, side: right }
  facts:
    - { label: Usually takes, value: 12–24 months }
    - { label: Adjusted every, value: 4–8 weeks }
    - { label: Followed by, value: Retainers }
  whoFor:
    heading: Signs that braces could help
    text: >-
      Orthodontics is the care of tooth position and bite. Most children start at about 11 to 14,
      once their adult teeth are through. Adults can start too, as long as their gums and bone are
      healthy.
    points:
      - Teeth overlap and are hard to brush between
      - The top front teeth stick out, or the lips do not close easily
      - The lower teeth bite in front of the upper ones
      - There are wide gaps, or the front teeth do not meet
      - An adult tooth is coming through in the wrong place
  benefits:
    heading: What straighter teeth can do for you
    picture: treatments/aligner.svg
    pictureAlt: Drawing of a clear aligner tray sliding over a row of teeth.
    points:
      - title: Brushing gets easier
        text: Bristles and floss can reach surfaces that used to hide behind each other.
      - title: Biting feels more even
        text: Teeth that meet properly cut food well and share the work of chewing.
      - title: Front teeth are less exposed
        text: Teeth that jut forward are more easily broken in a fall or at sport.
      - title: The teeth are all your own
        text: Braces change where teeth sit, without covering them in caps or shells.
  features:
    heading: Types of braces and related care
    points:
      - title: Metal braces
        text: >-
          Small steel brackets hold a springy wire. They are sturdy, handle difficult movements and
          usually cost the least.
      - title: Ceramic braces
        text: >-
          Tooth-coloured brackets show less in photos. They cost more and break a little more easily.
      - title: Self-ligating braces
        text: >-
          A tiny clip holds the wire in place of an elastic ring. The total time is usually much the
          same.
      - title: Clear aligners
        text: >-
          Removable trays suit milder problems, for people who will wear them nearly all day.
      - title: Early care for children
        text: >-
          A check at about 7 can spot bite problems. A plate may help while the child is still
          growing.
      - title: Retainers
        text: >-
          A clear tray, a plate or a fine wire behind the teeth holds them in their new places.
  steps:
    - title: Study the bite
      text: >-
        Photos, X-rays and moulds show what needs to move. We explain the choices, time and fee.
    - title: Fit the braces
      text: >-
        We glue a bracket to each tooth and thread the first wire. This needs no injection.
    - title: Adjust as teeth move
      text: >-
        At short visits we change wires and check your brushing. You may get small elastics to wear.
    - title: Remove and retain
      text: The brackets come off, we polish away the glue and your retainers are made.
  duration: >-
    Fitting takes an hour or two, and adjustments take about 20 minutes every 4 to 8 weeks. Most
    people wear braces for 12 to 24 months. Difficult bites, broken brackets and missed visits can
    make it longer.
  risks:
    - >-
      Teeth ache for a few days after fitting and after each adjustment. Brackets may rub your
      cheeks at first.
    - >-
      Plaque left around brackets can cause swollen gums, decay and white marks that stay.
    - >-
      Roots often become slightly shorter as teeth move. This seldom causes trouble, but it can be
      severe in a few people.
    - Teeth drift back if you stop wearing your retainers, even years later.
    - >-
      Braces alone cannot correct a large difference in jaw size. Some adults need jaw surgery as
      well.
  aftercare:
    - Eat khichdi, curd rice or idli on the days your teeth feel tender.
    - >-
      Skip chikki, toffee, popcorn and sugarcane. Slice apples and take corn off the cob.
    - >-
      Brush after meals with fluoride toothpaste, and use a small brush to get under the wire.
    - >-
      Press dental wax over any part that rubs, and wear a mouthguard for contact sports.
    - >-
      Call {clinic.phone} if a bracket comes loose, a wire pokes you or a retainer stops fitting.
  faqs:
    - question: Am I too old for braces?
      answer: >-
        Teeth can move at any age, though it may take longer in adults. What matters is the health
        of your gums, so we check those first.
    - question: Will any teeth have to come out?
      answer: >-
        Many people keep them all. With heavy crowding or very forward teeth, removing some can make
        the room needed. We show you why before you decide.
    - question: Can my child go to school as usual?
      answer: >-
        Yes, even on the day of fitting. Pack a soft tiffin and a toothbrush. It helps to avoid
        starting in an exam week.
    - question: How long must I wear a retainer?
      answer: >-
        Often all day for the first few months, then only at night. Keep up the night wear for as
        long as you want your teeth to stay straight.
    - question: What if I move away for college or work?
      answer: >-
        Tell us as early as you can. We can pass your records to an orthodontist in your new city.
        Braces should not go for months without a check.
  nextStep:
    heading: Learn whether it is time to start
    text: >-
      Bring any earlier X-rays to a bite check. For a young child, our advice may simply be to wait
      and watch.
  closing:
    heading: Teeth coming in crooked? Let us check the bite.
    text: Ask for an evening visit if school or work fills your day.
