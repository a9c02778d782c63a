name: Dental veneers
summary: Thin porcelain or resin shells that change the colour and shape of front teeth.
category: cosmetic
order: 10
picture: treatments/veneer.svg
preselect: { exact: veneers, quick: checkup }
page:
  layout: short
  title: Dental veneers in {clinic.city}
  description: >-
    Dental veneers in {clinic.city} for stained, worn or uneven front teeth. Compare porcelain with
    composite, and learn the limits before any enamel is trimmed.
  intro: >-
    A veneer is a thin shell bonded to the front of a tooth. It can hide marks and wear that
    whitening cannot change.
  pictureAlt: Drawing of a thin white veneer moving into place on a stained front tooth.
  labels:
    - { text: Prepared tooth, x: 43, y: 62, side: left }
    - { text: Thin veneer, x: 56, y: 44, side: right }
  facts:
    - { label: Porcelain takes, value: 2–3 visits }
    - { label: Composite takes, value: Often 1 visit }
    - { label: Covers, value: Front surface }
  whoFor:
    heading: Which teeth suit a veneer?
    text: >-
      Veneers need firm gums and plenty of enamel, the tooth's hard outer layer, to grip. They are a
      poorer choice if you grind your teeth. A heavily filled tooth may be safer under a crown.
    points:
      - Deep stains or patches have not lifted with whitening
      - Front edges are worn or chipped in several places
      - A tooth is unusually small or peg-shaped
      - Small gaps remain between teeth that are otherwise straight
  benefits:
    heading: Why choose us for veneers
    points:
      - title: We offer the gentler route first
        text: If whitening or a little bonding would do the job, we tell you so.
      - title: We plan before we trim
        text: The final shape is decided first, so we remove only the enamel it needs.
      - title: You look before we bond
        text: >-
          You see each porcelain veneer on your tooth while there is still time to change it.
      - title: We explain the later costs
        text: Your estimate comes with a frank talk about repairs and replacement.
  features:
    heading: Three kinds of veneer
    points:
      - title: Porcelain veneers
        text: >-
          A laboratory makes each shell to fit. Porcelain resists stains and typically lasts 10 to
          15 years, though some fail earlier.
      - title: Composite veneers
        text: >-
          We layer resin straight on to the tooth. It costs less and is easier to mend, but usually
          needs renewing in 5 to 7 years.
      - title: Minimal-trim veneers
        text: >-
          Very thin shells need little enamel removed. They suit small or set-back teeth, and can
          look bulky on others.
  steps:
    - title: Agree the look
      text: We check your bite, then choose the length, shape and shade together.
    - title: Prepare the surface
      text: With the tooth numb, we usually take off about half a millimetre of enamel.
    - title: Make the veneer
      text: >-
        For porcelain, a mould goes to the laboratory and you may wear a temporary cover. Composite
        is shaped on the spot.
    - title: Bond and finish
      text: We fix the veneer, smooth its edges and make sure floss passes on both sides.
  duration: >-
    Porcelain usually takes 2 or 3 visits across about 2 to 3 weeks. A few composite veneers can
    often be finished in one long sitting. Give your gums and tongue a week or two to get used to
    them.
  risks:
    - >-
      Trimmed enamel never grows back. The tooth will need a veneer or crown from then on.
    - A veneer can crack or come off, and broken porcelain often has to be remade.
    - >-
      Hot and cold may bother the tooth for some weeks. Rarely, the nerve needs root canal treatment.
    - >-
      The colour of porcelain cannot be changed once it is bonded, while your other teeth may darken
      with age.
  aftercare:
    - Chew with your back teeth while you have temporary covers.
    - Never use veneered teeth to crack nuts, tear packets or bite ice.
    - >-
      Floss daily and brush with a non-gritty fluoride paste. The tooth behind can still decay.
    - Sleep with a night guard if we have advised one.
    - >-
      If a veneer lifts or breaks, save the piece and call {clinic.phone}. Do not glue it back
      yourself.
  faqs:
    - question: How many veneers will I need?
      answer: >-
        You may need just one. For a change of colour, people often cover the six or eight upper
        teeth that show. We can whiten the others first.
    - question: How is a veneer different from a cap?
      answer: >-
        A cap, or crown, wraps the whole tooth to strengthen it. A veneer covers mainly the front,
        so far less tooth is removed.
    - question: Can veneers straighten my teeth?
      answer: >-
        They can disguise a slight twist, but they do not move anything. For real crowding, braces
        or aligners save more healthy tooth.
    - question: Will they look false?
      answer: >-
        Natural teeth vary in colour and let light through at the edges. A veneer that copies this
        blends in well. Very white shades are the easiest to spot.
    - question: Can I have them taken off later?
      answer: >-
        They can be replaced, but a trimmed tooth cannot go back to how it was. Take all the time
        you need before you start.
  closing:
    heading: Thinking about veneers? Ask us first.
    text: Come in to compare porcelain, resin and the options that need no trimming.
