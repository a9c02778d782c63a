name: Smile makeover
summary: One plan for the colour, shape and line of your teeth, taken a stage at a time.
category: cosmetic
order: 8
picture: treatments/smile-makeover.svg
preselect: { exact: smile-makeover, quick: checkup }
page:
  layout: long
  title: Smile makeover in {clinic.city}
  description: >-
    Planning a smile makeover in {clinic.city}? See how whitening, straightening and veneers fit together,
    how long to allow and which steps cannot be undone.
  intro: >-
    When you want to change several things, the order matters. We plan them together, around your
    face, your bite and your budget.
  pictureAlt: >-
    Drawing of a row of upper front teeth, with a pencil marking the planned curve of their edges.
  labels:
    - { text: Even gum line, x: 30, y: 36, side: left }
    - { text: Planned curve, x: 69, y: 63, side: right }
  facts:
    - { label: Starts with, value: Photos and a plan }
    - { label: Usually takes, value: Weeks to months }
    - { label: Done in, value: Agreed stages }
  whoFor:
    heading: When a single treatment will not be enough
    text: >-
      A makeover is a set of treatments chosen to work together. Some people need only two simple
      ones. It is meant for adults whose teeth and gums are healthy, or can be made healthy first.
    points:
      - Both the colour and the shape of your front teeth trouble you
      - Years of wear have left the edges short or flat
      - Crowns and fillings from different years no longer match
      - You have gaps as well as crooked or missing teeth
      - More gum shows than you would like when you laugh
  benefits:
    heading: Why plan the whole smile at once?
    picture: clinic/consulting-desk.svg
    pictureAlt: Drawing of a consulting desk where a treatment plan is discussed.
    points:
      - title: The shades agree
        text: >-
          Porcelain cannot be bleached later. Settling the colour early lets every new piece match.
      - title: Less tooth is trimmed
        text: Moving a crooked tooth first can spare it from being cut down to look straight.
      - title: You have a say early
        text: >-
          A trial shape is easy to change. You can ask for shorter or rounder teeth before we make
          anything.
      - title: You can spread the cost
        text: The plan shows a price for each stage and the points where you can safely pause.
  features:
    heading: What your plan might include
    points:
      - title: A healthy base
        text: >-
          Cleaning, fillings and gum care come before any change in looks. New work fails early on
          unhealthy teeth.
      - title: Straightening
        text: Braces or clear aligners bring teeth into line and share out the spaces evenly.
      - title: A lighter colour
        text: >-
          Whitening lifts the shade of your natural teeth and sets the target for the rest.
      - title: New edges and surfaces
        text: Resin or porcelain veneers add length to worn teeth and width to narrow ones.
      - title: Gum reshaping
        text: A small procedure, done with the area numb, can level gums that sit unevenly.
      - title: Filling the spaces
        text: >-
          A bridge or implant replaces a lost tooth. A crown rebuilds one that is badly broken.
  steps:
    - title: Talk and record
      text: >-
        Tell us what you like as well as what you would change. We take photos, moulds and any
        X-rays needed.
    - title: Preview the idea
      text: >-
        We show the proposed shapes on a picture, a model or in trial resin on your teeth.
    - title: Treat in order
      text: Health comes first, then position, then colour. Veneers and crowns go on last.
    - title: Live with it and review
      text: >-
        After a few weeks of eating and talking, you return so we can fine-tune the bite.
  duration: >-
    Whitening followed by bonding may take 3 to 4 weeks, while plans with porcelain often need 1 to
    2 months. Implants or tooth movement can stretch this to a year or more. Rebuilding a whole worn
    bite usually takes 6 to 12 months, and longer in complex cases.
  risks:
    - >-
      A preview is a guide to the aim. Real teeth and gums may turn out a little differently.
    - >-
      Trimming for veneers or crowns cannot be undone. Those teeth will always need a covering.
    - >-
      Prepared teeth can turn sensitive, and now and then a nerve dies and needs root canal
      treatment.
    - >-
      Each part wears at its own rate. Expect to pay for repairs and replacements in later years.
    - >-
      Gums can shrink with age and show the edges of the work. Grinding your teeth raises the chance
      of breakage.
  aftercare:
    - Read aloud for a few minutes each day if new edges make your speech feel odd.
    - >-
      Clean along the gum line and between the teeth daily, since decay can start at any join.
    - Wear the retainer or night guard that comes with your plan.
    - >-
      Stay off kharra, supari and tobacco. They damage dental work and can cause mouth cancer.
    - >-
      Call {clinic.phone} if a temporary piece comes off, your gums swell or your teeth meet
      unevenly.
  faqs:
    - question: How early should I come before a wedding?
      answer: >-
        Three to six months ahead gives room for most plans without braces. Try to finish a few
        weeks before the day. If time is short, we will say what can sensibly be done.
    - question: Will I still look like myself?
      answer: >-
        That is the aim. We take our cues from your face, age and existing teeth. An old photo of
        your smile helps, so bring one if you can.
    - question: Does every makeover need veneers?
      answer: >-
        No. Many people are happy after straightening, whitening and a little bonding. We suggest
        porcelain when gentler options cannot give the change you want.
    - question: Can I stop partway through?
      answer: >-
        You can stop between most stages, such as after whitening. Once a tooth has been trimmed,
        its veneer or crown must be finished. We point out those steps before you agree to them.
    - question: Why is there no fixed package price?
      answer: >-
        One person may need two teeth bonded, and another may need braces and six veneers. After an
        examination we list the cost of each part, so you can choose.
  nextStep:
    heading: Begin with a conversation
    text: >-
      Bring your questions, and someone from home if you like a second view. You can take the plan
      away and think it over.
  closing:
    heading: A big day coming? Give your teeth some time.
    text: Tell us the date when you book, and we will plan backwards from it.
