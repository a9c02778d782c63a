name: Invisalign
summary: Clear trays that straighten teeth step by step and come out for meals.
category: cosmetic
order: 12
picture: treatments/aligner.svg
preselect: { exact: clear-aligners, quick: braces }
page:
  layout: long
  title: Invisalign clear aligners in {clinic.city}
  description: >-
    Invisalign clear aligners in {clinic.city}. See who they suit, why they need 20 to 22 hours of wear a
    day, and how they compare with fixed braces.
  intro: >-
    Invisalign is a series of clear plastic trays, each shifting your teeth a little further. They
    are hard to notice, but work only while you wear them.
  pictureAlt: >-
    Drawing of a clear aligner tray being lowered on to a row of teeth, one of them tilted.
  labels:
    - { text: Clear tray, x: 27, y: 40, side: left }
    - { text: Tooth to move, x: 58, y: 57, side: right }
  facts:
    - { label: Daily wear, value: 20–22 hours }
    - { label: Usually takes, value: 6–18 months }
    - { label: New tray every, value: 1–2 weeks }
  whoFor:
    heading: Would aligners fit your teeth and your day?
    text: >-
      Aligners do well with mild to moderate crowding and gaps. They also ask for steady habits,
      because you are in charge of putting them back in. If you sip and snack all day, fixed braces
      may be easier.
    points:
      - Your front teeth overlap a little or have small spaces
      - Teeth have shifted since you had braces years ago
      - You teach, sell or speak for a living and prefer nothing to show
      - You play a sport where brackets could cut your cheek
      - Your teenager has all their front adult teeth and can keep to a routine
  benefits:
    heading: Why people pick trays over wires
    picture: treatments/braces.svg
    pictureAlt: Drawing of fixed braces, with brackets and a wire across the teeth.
    points:
      - title: Few people notice
        text: The plastic is thin and see-through. At talking distance it is easy to miss.
      - title: Meals stay the same
        text: You take the trays out to eat, so there is no list of banned foods.
      - title: Cleaning is simple
        text: With nothing in the way, you brush and floss just as you did before.
      - title: Less rubs or pokes
        text: There are no wire ends to catch your cheek and no brackets to snap off.
  features:
    heading: What aligner treatment involves
    points:
      - title: A digital plan
        text: >-
          A computer model of your teeth maps each small move. You can watch the forecast before
          trays are ordered.
      - title: Numbered trays
        text: >-
          Every set is made for one stage. You change to the next at home, on the day we give you.
      - title: Attachments
        text: Small tooth-coloured bumps help the trays grip. We polish them off at the end.
      - title: Making room
        text: >-
          We may file a fraction of a millimetre between crowded teeth to let them line up.
      - title: Refinement trays
        text: Teeth often lag behind the forecast. An extra run of trays can finish the job.
      - title: Holding the result
        text: Retainers follow the last tray. You will need them at night for the long term.
  steps:
    - title: Check and map
      text: We look for decay and gum disease, then record your teeth with a scan or mould.
    - title: Approve the plan
      text: You see the expected moves, the number of trays and the fee before agreeing.
    - title: Wear and change
      text: >-
        We fit the first set and practise taking it out with you. Reviews follow every 6 to 8 weeks.
    - title: Fine-tune and hold
      text: >-
        We compare your teeth with the plan, order more trays if needed, then fit retainers.
  duration: >-
    The first trays take a few weeks to arrive. Treatment then usually runs for 6 to 18 months, with
    trays in for 20 to 22 hours a day. Complex bites, missed hours and refinement trays can add
    several months.
  risks:
    - >-
      Turning rounded teeth or closing large spaces is harder with trays. You may need a spell of
      fixed braces.
    - >-
      Each new set feels tight for two or three days, and you may lisp a little at first.
    - Sweet drinks get trapped under the plastic and can cause decay.
    - >-
      Any tooth movement can shorten roots slightly or leave small dark triangles near the gums.
    - >-
      The computer preview is a prediction. Your final tooth positions may differ from it.
  aftercare:
    - >-
      Drink only plain, cool water with the trays in. Hot chai can warp them and haldi turns them
      yellow.
    - Brush your teeth before the trays go back, or rinse well if you are out.
    - Clean the trays with a soft brush and cool water every morning and night.
    - >-
      Carry their case, and never leave it in a parked car or scooter in the summer heat.
    - >-
      Call {clinic.phone} if a tray cracks, goes missing or will not sit fully, or if an attachment
      falls off.
  faqs:
    - question: Is Invisalign faster than braces?
      answer: >-
        Not as a rule. Aligner courses often look shorter because they treat milder problems. For a
        difficult bite, braces may be quicker and more exact.
    - question: Can I wear the trays only at night?
      answer: >-
        No. Teeth slip back during the hours without pressure, and the next tray will not fit. Aim
        to have them out only for meals and brushing.
    - question: What should I do if I lose one?
      answer: >-
        Put in your previous set to hold the teeth, and ring us that day. We will tell you whether
        to move ahead or wait for a replacement.
    - question: May I leave them out for a function?
      answer: >-
        A few hours once in a while does little harm. You may need to stay on that set for an extra
        day or two.
    - question: Does it cost more than braces?
      answer: >-
        Usually it does, as every tray is made to order. The fee depends on how far your teeth must
        move. Ask us to show how refinements and retainers are charged.
  nextStep:
    heading: Compare aligners and braces for your own bite
    text: >-
      After an examination we can say what each would achieve. You can then weigh the look, the
      effort and the price.
  closing:
    heading: Want straighter teeth without the wires?
    text: Book an aligner check to learn whether trays can do the job.
