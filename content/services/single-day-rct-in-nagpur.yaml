name: Single-day RCT
summary: A root canal cleaned and sealed in one sitting, when the tooth is suitable.
category: pain-relief
order: 2
picture: treatments/single-day-rct.svg
preselect: { exact: single-day-root-canal, quick: rootcanal }
page:
  layout: long
  title: Single-day root canal in {clinic.city}
  description: Some root canals can be cleaned and sealed in one sitting of 1 to 2 hours. Learn which teeth suit a single-day RCT in {clinic.city}, and which do not.
  intro: Some teeth can have the whole of their root canal treatment (RCT) in one sitting. An X-ray helps us tell whether yours is one of them.
  pictureAlt: Drawing of a tooth with both canals sealed, beside a stopwatch
  labels:
    - { text: Sealed canals, x: 34, y: 61, side: left }
    - { text: One sitting, x: 74, y: 41, side: right }
  facts:
    - label: Usually takes
      value: 1–2 hours
    - label: Sittings
      value: One, if suitable
    - label: Crown, if needed
      value: A later visit
  whoFor:
    heading: When one sitting is enough
    text: The care is the same as for any root canal, with no wait between cleaning and sealing. What matters most is the state of the tooth. One sitting is more likely to work when these things are true.
    points:
      - The nerve is inflamed, but there is no swelling or pus
      - The X-ray shows canals that are easy to reach
      - The tooth has not had a root canal before
      - A recent break has exposed the nerve of a front tooth
      - You can lie back with your mouth open for an hour or more
  benefits:
    heading: Why finish in one visit?
    picture: clinic/x-ray-corner.svg
    pictureAlt: Drawing of the X-ray corner of a dental clinic
    points:
      - title: Less time away
        text: You arrange one spell of leave, one journey and one person to mind the children.
      - title: Numbed on one day
        text: If you dread the injection, you have fewer appointments to worry about.
      - title: No half-treated tooth
        text: The canals are sealed before you leave, so there is no dressing inside to change.
      - title: Similar healing
        text: Suitable teeth heal about as well after one sitting as they do after several.
  features:
    heading: What fits into the sitting
    points:
      - title: A suitability check
        text: We look for swelling, cracks and curved roots before we agree to finish in a day.
      - title: A dry working area
        text: We keep saliva away from the tooth, so that fresh germs stay out of it.
      - title: Measuring each canal
        text: Knowing the length lets us clean to the tip of the root and stop there.
      - title: Thorough rinsing
        text: A disinfectant reaches corners that files miss. We give it the time it needs.
      - title: The root filling
        text: A rubbery material and a sealing paste fill the empty space inside the root.
      - title: A closing X-ray
        text: We check the seal while you are still in the chair, and show you the picture.
  steps:
    - title: Check the tooth
      text: Tests and an X-ray show whether one sitting is sensible.
    - title: Settle in
      text: We numb the area and agree a hand signal for breaks.
    - title: Clean and dry
      text: We clear every canal, then make sure that no fluid is seeping in.
    - title: Fill the same day
      text: We seal the roots, close the opening and check your bite.
  duration: Set aside 1 to 2 hours. Front teeth are usually quicker than molars, which have more canals. If you need a crown, it normally comes at later visits, once the tooth has settled.
  risks:
    - The plan can change once we see inside. If a canal keeps draining, we place medicine in it and finish another day.
    - The first few days may be a little more sore than after treatment spread over several visits.
    - Holding your mouth open for so long can leave the jaw stiff. Tell us beforehand if you have jaw trouble.
    - Any root canal can fail, however many sittings it takes. That means further treatment or losing the tooth.
    - Finishing in a day covers the root canal only. Allow extra time and money if the tooth needs a crown.
  aftercare:
    - Keep the evening quiet, and let hot drinks wait until your lip feels normal.
    - Choose soft meals such as khichdi or curd rice for a day or two.
    - Hold a warm cloth against the jaw muscles if they feel tired.
    - Keep nuts and chikki away from that tooth until it has been rebuilt.
    - Ring {clinic.phone} if the tooth feels too tall, the pain builds or you have swelling or fever. Trouble breathing or swallowing is an emergency, so call 112.
  faqs:
    - question: Is one sitting a rushed job?
      answer: No stage is left out. We book one longer appointment in place of two shorter ones. If the tooth needs more time, it gets more time.
    - question: Can you do it at my first visit?
      answer: Sometimes, if the tooth is suitable and there is a long enough slot. Mention single-day treatment when you book, so that we can plan for it.
    - question: Should I eat before I come?
      answer: Yes, have a normal meal and take your usual medicines, unless a doctor has said otherwise. Your mouth will be numb for a few hours afterwards.
    - question: Can I go back to work afterwards?
      answer: Most people can, as a local anaesthetic does not make you sleepy. If your job involves a lot of talking, choose a slot after work.
    - question: I live outside {clinic.city}. Can I travel home that day?
      answer: Usually, yes, but keep your return time flexible. Ask for a copy of your X-ray in case you need a dentist nearer home. Avoid booking just before a long trip.
  nextStep:
    heading: Ask whether one sitting will do
    text: Tell us which tooth hurts, how long it has hurt and whether your face has swollen. It helps us set aside enough time.
  closing:
    heading: Short of time? Start with one visit.
    text: Pick a day when you can spare two hours, and we will get in touch to confirm it.
