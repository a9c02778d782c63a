name: Teeth whitening
summary: Lighten natural teeth by a few shades, in the clinic or with trays at home.
category: cosmetic
order: 9
anchor: teeth-whitening
picture: treatments/whitening.svg
preselect: { exact: teeth-whitening, quick: whitening }
page:
  layout: long
  title: Teeth whitening in {clinic.city}
  description: >-
    Teeth whitening in {clinic.city}, in the clinic or with fitted home trays. Find out which stains lift,
    how long the colour lasts and how to ease sensitivity.
  intro: >-
    Whitening gel can lift years of yellowing by a few shades. We check first that it will work on
    your kind of stain.
  pictureAlt: >-
    Drawing of a tooth that is half yellow and half white, above a row of shade samples.
  labels:
    - { text: Stained enamel, x: 40, y: 34, side: left }
    - { text: Lighter shade, x: 58, y: 42, side: right }
  facts:
    - { label: In the clinic, value: 60–90 minutes }
    - { label: With home trays, value: About 2–4 weeks }
    - { label: Suitable from, value: Age 18 }
  whoFor:
    heading: Whose teeth respond to whitening?
    text: >-
      Yellow tones usually lighten well, while grey ones are more stubborn. You need healthy gums
      and no open cavities. We do not whiten teeth for anyone under 18, or during pregnancy or
      breastfeeding.
    points:
      - Your teeth have slowly yellowed with age
      - Daily chai or coffee has dulled the colour
      - You have given up tobacco, but its stain remains after cleaning
      - One tooth has darkened since a root canal
      - You want a lighter shade before a front crown or filling is matched
  benefits:
    heading: Why whiten with a dentist?
    picture: treatments/cleaning.svg
    pictureAlt: Drawing of a scaler lifting tartar from a tooth.
    points:
      - title: The cause is checked
        text: A dark tooth can mean decay or a dead nerve. Bleach would treat neither.
      - title: Your gums are shielded
        text: >-
          A barrier or a close-fitting tray helps keep the gel on the teeth, where it belongs.
      - title: The strength suits you
        text: We can use a milder gel or shorter sessions if your teeth react to cold.
      - title: Nothing is drilled
        text: The gel breaks up stain inside the tooth. Its shape and size stay as they are.
  features:
    heading: Choices in whitening care
    points:
      - title: A clean and polish first
        text: >-
          We clear tartar and surface marks so the gel reaches evenly. Sometimes this alone is
          enough.
      - title: In-clinic whitening
        text: A stronger gel goes on in short rounds while you rest in the chair.
      - title: Fitted home trays
        text: >-
          We make thin trays from a mould of your teeth. You wear them with a milder gel for the
          time we set.
      - title: Whitening one dark tooth
        text: >-
          A root-treated tooth can often be lightened from inside, over two or three visits.
      - title: Help with sensitivity
        text: A soothing toothpaste, started about two weeks ahead, can make twinges milder.
      - title: Later top-ups
        text: >-
          Keep your trays. After a check-up, a few days of fresh gel may bring back a faded shade.
  steps:
    - title: Note your shade
      text: >-
        We examine your teeth and hold a shade guide beside them to record the starting colour.
    - title: Cover the gums
      text: A soft holder keeps your cheeks clear, and we paint a guard along the gum line.
    - title: Apply the gel
      text: >-
        It stays on for about 15 to 20 minutes at a time. Tell us if you feel any stinging.
    - title: Rinse and compare
      text: We peel off the guard and check the shade again, with you holding the mirror.
  duration: >-
    Allow 60 to 90 minutes for a clinic session, or about 2 to 4 weeks with home trays. Teeth look
    lightest on the first day and settle over a fortnight. The change may last from several months
    to about 3 years, depending on your habits.
  risks:
    - >-
      Sharp twinges with cold food or air are common. They usually pass within a few days.
    - Gel that touches the gum can leave a sore white patch for a short while.
    - >-
      Crowns, veneers and fillings keep their old colour. They may stand out afterwards and need
      changing.
    - >-
      Teeth lighten by some shades, not to paper white. We cannot promise an exact colour.
    - Using gel too often, or for too long, can harm enamel and gums.
  aftercare:
    - Go easy on tea, coffee, cola, beetroot and haldi for the first two days.
    - >-
      Choose lukewarm drinks and a toothpaste for sensitive teeth until any twinges stop.
    - Avoid paan and all tobacco, which bring stains back quickly.
    - >-
      Wash home trays in cool water. Store the gel away from heat and out of children's reach.
    - >-
      Stop the gel and call {clinic.phone} if your gums blister, one tooth throbs or sensitivity
      lasts over a week.
  faqs:
    - question: Is whitening the same as cleaning?
      answer: >-
        No. Cleaning removes what has built up on the outside and shows your natural colour.
        Whitening uses peroxide to make that natural colour lighter.
    - question: Does it damage enamel?
      answer: >-
        Gel used at the right strength, for the right time, is not known to cause lasting harm to
        healthy enamel. Trouble is more likely with overuse or unlabelled kits.
    - question: Can I use lemon, salt or charcoal instead?
      answer: >-
        We advise against them. Lemon dissolves enamel, and gritty powders wear it away. Thinner
        enamel lets the yellow layer beneath show through more.
    - question: Will it remove marks from borewell water?
      answer: >-
        Too much fluoride in childhood can leave white or brown patches, called fluorosis. Whitening
        may soften mild brown marks, though white ones can look brighter at first. Deeper patches
        may need bonding or veneers.
    - question: Which works better, the clinic session or home trays?
      answer: >-
        Both can reach a similar shade. The clinic session is quicker, while trays are slower and
        often gentler on sensitive teeth.
  nextStep:
    heading: Find out what kind of stain you have
    text: >-
      One look usually tells us whether you need whitening or just a good polish. We explain the
      likely change and the cost before you decide.
  closing:
    heading: Has all that chai left its mark?
    text: Book a shade check and see how much lighter your teeth could go.
