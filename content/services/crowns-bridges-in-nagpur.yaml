name: Crowns and bridges
summary: Cap a weak tooth or fill a gap with fixed teeth made to fit your bite.
category: restorative
order: 15
picture: treatments/crown.svg
preselect: { exact: crown-or-bridge, quick: checkup }
page:
  layout: short
  title: Dental crowns and bridges in {clinic.city}
  description: >-
    Dental crowns and bridges in {clinic.city}. Compare zirconia, ceramic and metal caps, and learn how
    they are fitted, how long they last and how to clean them.
  intro: >-
    A crown, or cap, covers a weak tooth so you can chew on it. A bridge fills a gap by holding on
    to the teeth beside it.
  pictureAlt: Drawing of a white crown being lowered on to a trimmed tooth.
  labels:
    - { text: Crown, x: 44, y: 29, side: left }
    - { text: Shaped tooth, x: 52, y: 54, side: right }
  facts:
    - { label: Usually takes, value: 2–3 visits }
    - { label: Ready in, value: About 1–2 weeks }
    - { label: Typical life, value: 5–15 years }
  whoFor:
    heading: When a filling is not enough
    text: >-
      A filling needs strong walls around it. When too little tooth is left, a crown holds the rest
      together. For a bridge, the supporting teeth must have firm roots and healthy gums.
    points:
      - A back tooth has had root canal treatment
      - A large filling keeps breaking
      - A tooth is cracked or badly worn down
      - You have a gap of one or two teeth and want something fixed
      - An old cap is loose or has decay at its edge
  benefits:
    heading: Why choose us for crowns and bridges
    points:
      - title: We check the foundation
        text: >-
          We look at the root and gum first, because a cap cannot cure an infection beneath it.
      - title: You compare materials
        text: We explain the strength, look and price of each, for that place in your mouth.
      - title: Fit comes before cement
        text: >-
          We test the edges and the bite. If the fit is wrong, it goes back to the laboratory.
      - title: We teach the cleaning
        text: You practise getting floss under your bridge before you leave the chair.
  features:
    heading: Crowns and bridges to choose from
    points:
      - title: Zirconia crowns
        text: This tough white ceramic stands up to heavy chewing and has no metal edge.
      - title: Glass-ceramic crowns
        text: They let light through much as enamel does, which suits front teeth.
      - title: Metal and metal-ceramic crowns
        text: >-
          Plain metal needs the least trimming. A porcelain coat hides it, though a grey line may
          show in time.
      - title: Conventional bridges
        text: Crowns on both sides of the gap carry a false tooth between them.
      - title: Resin-bonded bridges
        text: >-
          A thin wing sticks behind the next tooth, with little drilling. They suit light bites at
          the front.
      - title: Implant-supported teeth
        text: Posts in the jaw hold the crown or bridge when natural teeth cannot.
  steps:
    - title: Test the tooth
      text: An X-ray and a bite check show whether it can carry a crown.
    - title: Shape it
      text: We numb the area, clear any decay and trim the tooth to make room.
    - title: Take a mould
      text: >-
        The laboratory works from this and your chosen shade. A temporary cap protects you meanwhile.
    - title: Try and cement
      text: Once it looks and feels right to you, we fix it in place.
  duration: >-
    Shaping takes about an hour, and fitting follows a week or two later. Crowns and bridges
    typically last 5 to 15 years. Decay, grinding or gum disease can shorten that.
  risks:
    - >-
      The tooth has to be cut down, and this cannot be reversed. Most bridges mean trimming two
      neighbours.
    - >-
      The nerve of a crowned tooth sometimes dies, and then needs root canal treatment.
    - >-
      Decay can creep in at the rim. If one supporting tooth fails, the whole bridge may be lost.
    - Porcelain can chip, and cement can loosen over time.
  aftercare:
    - Wait until the numbness has gone before you eat.
    - Keep sticky sweets such as chikki and toffee away from a temporary cap.
    - Brush where the crown meets the gum, and thread floss beneath a bridge daily.
    - Call {clinic.phone} if the cap feels high, comes loose or hurts when you bite.
  faqs:
    - question: Does every root canal need a cap?
      answer: >-
        Back teeth usually do, as they can split under chewing force. A front tooth with little
        damage may need only a filling.
    - question: My cap has come off. What should I do?
      answer: >-
        Keep it in a small box and chew on the other side. Never use household glue. See us within a
        few days, as we can often cement it back.
    - question: Will having a crown hurt?
      answer: >-
        The shaping is done with the tooth numb. Afterwards the gum may be tender, and cold drinks
        may twinge for a week or two.
    - question: Can I take a bridge out to clean it?
      answer: No, it is cemented in. You clean under it with a floss threader or a tiny brush.
    - question: Is the costliest crown the right one?
      answer: >-
        Not always. A plain metal crown can serve very well on a tooth nobody sees. A close fit and
        daily cleaning matter more than price.
  closing:
    heading: Nursing a broken tooth? Let us protect it.
    text: An early visit may leave more tooth to build on.
