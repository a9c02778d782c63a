name: Dental implants
summary: A fixed replacement for a missing tooth, held by a small post in the jaw.
category: restorative
order: 13
anchor: dental-implants
picture: treatments/implant.svg
preselect: { exact: dental-implant, quick: implants }
page:
  layout: long
  title: Dental implants in {clinic.city}
  description: >-
    Dental implants in {clinic.city} to replace one or more missing teeth. Read about the surgery, healing
    time, risks and how implants compare with bridges.
  intro: >-
    An implant is a small titanium post that takes the place of a root. Once bone has grown around
    it, we fix a new tooth on top.
  pictureAlt: Drawing of an implant post in the jawbone, with a crown being lowered on to it.
  labels:
    - { text: New crown, x: 44, y: 25, side: left }
    - { text: Implant post, x: 53, y: 68, side: right }
  facts:
    - { label: Usually takes, value: 3–6 months }
    - { label: Numbed with, value: Local anaesthetic }
    - { label: Crown often lasts, value: 10–15 years }
  whoFor:
    heading: Who can have an implant?
    text: >-
      You need a jaw that has finished growing, enough bone and healthy gums. Your general health
      matters more than your age. Tell us about diabetes, heart trouble, past radiotherapy, blood
      thinners and bone medicines.
    points:
      - You have lost a tooth and now chew on one side
      - A cracked or badly decayed tooth cannot be saved
      - The teeth beside the gap are sound and you want them left alone
      - A removable partial denture rubs or moves
      - Your last back tooth is gone, leaving nothing to hold a bridge
  benefits:
    heading: Why replace the root as well?
    picture: clinic/x-ray-corner.svg
    pictureAlt: Drawing of the X-ray corner of a dental clinic.
    points:
      - title: It stands by itself
        text: The post carries the new tooth, so its neighbours do not have to be cut down.
      - title: You can chew firmly
        text: A healed implant does not slip. Most people return to their usual food.
      - title: The bone has work to do
        text: >-
          Jawbone shrinks where a root is missing. Chewing on an implant can slow that loss.
      - title: It has a long record
        text: >-
          In studies lasting 10 years or more, about 95 in 100 implants were still in place. About
          90 in 100 met stricter tests of success.
  features:
    heading: Implant care, from one tooth to several
    points:
      - title: Scans and planning
        text: X-rays, often with a 3D scan, show the depth of bone and where nerves run.
      - title: A single tooth
        text: One post holds one crown, shaped and shaded to sit among your own teeth.
      - title: An implant bridge
        text: >-
          Two posts can often carry three teeth, so a longer gap needs fewer implants than you may
          expect.
      - title: Placement on the day of removal
        text: >-
          With sound bone and no serious infection, the post can sometimes go in as the tooth comes
          out.
      - title: Bone grafts
        text: >-
          We can build up a thin ridge, or add height below the sinus, the air space above your back
          teeth.
      - title: Long-term checks
        text: At reviews we measure the gum, test the bite and clean around the post.
  steps:
    - title: Measure the bone
      text: >-
        We go through your health and scans. You hear the cost of the post, crown and any graft.
    - title: Place the post
      text: >-
        With the area numb, we set the implant into the jaw and usually add a few stitches.
    - title: Let it join
      text: >-
        Bone slowly knits to the titanium. A temporary tooth can hide a front gap meanwhile.
    - title: Add the tooth
      text: We attach a connector, take a mould and fit your crown a week or two later.
  duration: >-
    Placing one implant takes about an hour, and soreness usually eases within a week. The bone
    needs around 3 to 6 months before it can carry the final crown. A graft can add several more
    months.
  risks:
    - Expect some swelling, bruising and slight bleeding in the first few days.
    - >-
      A few implants never join to the bone and must come out. We can often try again after healing.
    - >-
      Infection around an implant (peri-implantitis) can destroy its bone, even years later.
    - >-
      Surgery can injure the sinus or a nerve. Numbness of the lip or chin is uncommon, but does not
      always go away.
    - >-
      Smoking, poorly controlled diabetes and past gum disease all make failure more likely.
  aftercare:
    - >-
      On the first day, rest and hold a cold pack to your cheek. Do not rinse or spit hard.
    - From the next day, rinse gently with warm salt water after meals.
    - Eat soft food on the other side for about a week, and avoid all tobacco.
    - >-
      Once healed, clean around the implant daily with floss or a small between-teeth brush.
    - >-
      If the implant moves, your lip is still numb the next day, or you have fever or growing pain, ring
      {clinic.phone}. Dial 112 if it is hard to breathe or swallow, or heavy bleeding will not stop.
  faqs:
    - question: Does implant surgery hurt?
      answer: >-
        You are awake but numb, so you should feel pushing and vibration rather than pain. Many
        people compare the next few days to having a tooth out.
    - question: Can I have an implant if I have diabetes?
      answer: >-
        Often you can, when your sugar is well controlled. Bring a recent HbA1c report, which shows
        your average level. We may speak to your doctor before setting a date.
    - question: Would a bridge be a better choice?
      answer: >-
        It can be, if the next teeth already need crowns or you wish to avoid surgery. A bridge is
        quicker and usually costs less at first. An implant leaves healthy neighbours untouched.
    - question: How long will it last?
      answer: >-
        The post can serve for decades with good care, though no one can promise that. The crown
        wears sooner and often needs replacing after 10 to 15 years.
    - question: My tooth came out years ago. Is it too late?
      answer: >-
        Usually not. The bone may have thinned and nearby teeth may have tilted into the space. A
        scan shows whether these need correcting first.
  nextStep:
    heading: See whether your jaw is ready
    text: >-
      Bring your medicine list and any old X-rays. We will set out the implant, bridge and denture
      options side by side.
  closing:
    heading: Tired of chewing around a gap?
    text: Book a visit and find out what could fill it.
