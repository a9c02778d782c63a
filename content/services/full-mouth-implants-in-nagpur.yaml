name: Full mouth implants
summary: A whole row of teeth held steady by a few implants, in one jaw or both.
category: restorative
order: 14
anchor: full-mouth-rehabilitation
picture: treatments/full-mouth.svg
preselect: { exact: full-mouth-implants, quick: implants }
page:
  layout: long
  title: Full mouth implants in {clinic.city}
  description: >-
    Full mouth implants in {clinic.city} for people missing most or all teeth. Compare fixed bridges with
    clip-on dentures, and see the stages, risks and upkeep.
  intro: >-
    Four to six implants can often carry a full row of teeth. It is a big decision, so we go through
    it slowly with you and your family.
  pictureAlt: >-
    Drawing of a full row of teeth on a pink base, held above four implants in the jawbone.
  labels:
    - { text: Full bridge, x: 30, y: 43, side: left }
    - { text: Four implants, x: 71, y: 68, side: right }
  facts:
    - { label: Usually takes, value: 6–12 months }
    - { label: Implants per jaw, value: Often 4–6 }
    - { label: First teeth, value: A temporary set }
  whoFor:
    heading: When most or all teeth are gone
    text: >-
      This treatment is for a jaw with no teeth, or with teeth too weak to keep. We first look for
      any that can be saved. You must be well enough for surgery and able to clean the new teeth,
      alone or with help.
    points:
      - Your denture lifts or rocks when you eat and talk
      - Gum disease has left nearly every tooth loose
      - Several old bridges have failed at once
      - You live on soft food because chewing is so hard
      - A full upper plate makes you gag
  benefits:
    heading: What changes when teeth stay put
    picture: treatments/implant.svg
    pictureAlt: Drawing of a single implant in the jawbone, with its crown above it.
    points:
      - title: More food on your plate
        text: A steadier bite can bring back roti, salad and fruit once you have healed.
      - title: Easier conversation
        text: You can talk and laugh without holding a plate in place with your tongue.
      - title: Fewer sore spots
        text: The implants take much of the chewing force that used to press on your gums.
      - title: An uncovered palate
        text: >-
          A fixed upper bridge leaves the roof of your mouth free, so food feels more natural.
  features:
    heading: Ways to rebuild a whole jaw
    points:
      - title: A bridge on four implants
        text: >-
          Tilting the two back posts makes use of the bone you have. This can sometimes avoid a
          graft.
      - title: A bridge on six or more
        text: >-
          Extra posts spread the load. They often suit the softer upper jaw or a heavy bite.
      - title: A clip-on denture
        text: >-
          Also called an overdenture, it snaps on to two to four implants. It costs less and comes
          out for washing.
      - title: Early temporary teeth
        text: >-
          If the posts are firm enough, a light set can be fixed within days. Otherwise you wear a
          denture while healing.
      - title: Removals and grafting
        text: >-
          We take out failing teeth, clear infection and add bone where the plan calls for it.
      - title: Full mouth rehabilitation
        text: >-
          If enough roots are sound, crowns, bridges and a few implants can rebuild your bite around
          them.
  steps:
    - title: Assess the whole picture
      text: >-
        We review your health, medicines and a 3D scan. Then we compare the options, including
        ordinary dentures.
    - title: Have the surgery
      text: >-
        We numb the jaw, remove teeth as agreed and place the implants. Bring someone to take you
        home.
    - title: Heal in temporary teeth
      text: >-
        You keep to soft meals while the bone grips the posts. We check on you along the way.
    - title: Fit the final set
      text: Trial fittings settle the look, speech and bite before the finished teeth go in.
  duration: >-
    Surgery takes about 2 to 4 hours for each jaw, and swelling settles over a week or two. The
    implants then need 3 to 6 months to join the bone. Most plans take 6 to 12 months in all, or
    longer with large grafts.
  risks:
    - >-
      Taking out your remaining teeth cannot be undone. You are welcome to get a second opinion
      first.
    - >-
      Surgery can cause bleeding, infection, sinus trouble or nerve injury. Rarely, a numb lip or
      chin does not recover.
    - If one implant fails, the whole bridge may need altering or remaking.
    - >-
      Tobacco, uncontrolled diabetes and trapped plaque raise the risk of losing bone around the
      posts.
    - >-
      Teeth can chip, screws can loosen and clips wear out. Upkeep and its costs continue for as
      long as you have them.
    - >-
      Speech can take some weeks to adjust, and biting feels less sensitive than with natural teeth.
  aftercare:
    - >-
      Sleep with your head raised for the first few nights, and take medicines as prescribed.
    - >-
      Stay with dal, upma, curd and mashed vegetables until we say otherwise, often for about three
      months.
    - >-
      Clean under a fixed bridge every day with threaded floss or a water flosser. Take a clip-on
      denture out at night.
    - >-
      Return for a professional clean about every six months, or sooner if we advise it.
    - >-
      Call {clinic.phone} if the teeth move or crack, or you have pus, fever or lasting numbness.
      Call 112 if swelling hinders breathing or swallowing, or heavy bleeding will not stop.
  faqs:
    - question: Can I really get teeth in a day?
      answer: >-
        Sometimes, but those teeth are usually a temporary set for soft food. The stronger final set
        comes months later. We can only be sure during surgery that early teeth are safe.
    - question: Is my parent too old for this?
      answer: >-
        There is no upper age limit. Heart health, sugar control and medicines count for more, so we
        may consult their doctor. For someone frail, a denture may be the kinder choice.
    - question: What if I have been told there is too little bone?
      answer: >-
        Angled implants, shorter ones or a graft may still make it possible. In some jaws the risk
        is too high, and we will tell you if so.
    - question: Do I take the teeth out at night?
      answer: >-
        A fixed bridge stays in, and only a dentist can unscrew it. A clip-on denture comes out,
        which some people find easier to keep clean.
    - question: How is the cost worked out?
      answer: >-
        It depends on the number of jaws and implants, any grafts and the material of the teeth. We
        break the estimate into stages, with temporary and final sets shown separately.
  nextStep:
    heading: Talk it through as a family
    text: >-
      Come with your present dentures, medical reports and whoever helps you decide. The first visit
      is for looking and explaining.
  closing:
    heading: Missing the meals you used to enjoy?
    text: Let us look at steadier teeth, for you or for a parent.
