name: Painless RCT
summary: Root canal treatment that clears the infection and lets you keep your tooth.
category: pain-relief
order: 1
anchor: root-canal-treatment
picture: treatments/root-canal.svg
preselect: { exact: root-canal, quick: rootcanal }
ownForm: yes
page:
  layout: long
  title: Root canal treatment in {clinic.city}
  description: Root canal treatment (RCT) in {clinic.city} under local anaesthetic, usually in 1 or 2 visits. See the steps, the risks and how to care for the tooth.
  intro: Root canal treatment (RCT) saves a tooth that is infected inside. We numb it, clean it and seal it.
  pictureAlt: Drawing of a back tooth cut open, with one infected canal and a fine file cleaning the other
  labels:
    - { text: Infected pulp, x: 43, y: 55, side: left }
    - { text: Cleaned canal, x: 56, y: 46, side: right }
  facts:
    - label: Usually takes
      value: 1–2 visits
    - label: Each visit
      value: 60–90 minutes
    - label: Numbed with
      value: Local anaesthetic
  whoFor:
    heading: Signs that a tooth may need a root canal
    text: Every tooth has a soft centre of nerves and blood vessels, called the pulp. Deep decay, a crack or a knock can let germs reach it. Only an examination can tell, so come in if you notice any of these.
    points:
      - A throbbing toothache that wakes you at night
      - Pain that lingers after hot tea or cold water
      - One tooth that hurts when you bite
      - A pimple on the gum that keeps coming back
      - A tooth that has darkened since an injury
  benefits:
    heading: Why save the tooth?
    picture: treatments/crown.svg
    pictureAlt: Drawing of a crown being lowered onto a prepared back tooth
    points:
      - title: It treats the cause
        text: Tablets dull the ache for a few hours. This removes the pulp that is causing it.
      - title: You chew as before
        text: Your own root stays in the jaw, so biting feels familiar.
      - title: Other teeth stay put
        text: There is no gap for the teeth on either side to lean into.
      - title: It still looks like you
        text: We match the filling or tooth-coloured crown to the teeth around it.
  features:
    heading: What root canal care covers
    points:
      - title: Finding the right tooth
        text: Toothache can spread along the jaw. We tap, test with cold and take an X-ray to trace it.
      - title: Easing a bad ache
        text: If you arrive in pain, we can often open the tooth and relieve the pressure first.
      - title: Front teeth
        text: Most have a single canal. A tooth-coloured filling is often enough to finish the job.
      - title: Back teeth
        text: Molars usually have three or four narrow canals, so we allow more time for them.
      - title: A second attempt
        text: When an old root canal flares up, we can often remove the filling and clean it again.
      - title: Rebuilding the top
        text: We replace what decay has taken, then tell you whether the tooth needs a crown.
  steps:
    - title: Look and explain
      text: We show you the X-ray, talk through your choices and agree the cost.
    - title: Numb the tooth
      text: We begin only when you tell us that the area feels numb.
    - title: Clean the canals
      text: Fine files and a rinse clear the infection through a small opening.
    - title: Seal and protect
      text: We fill the canals and close the tooth. Back teeth usually need a crown too.
  duration: Allow 60 to 90 minutes a visit, and one or two visits in all. A stubborn infection may need a medicated dressing and an extra sitting. Tenderness usually fades over several days, while the bone around the root heals over months.
  risks:
    - Numbing controls pain well for most people, but a badly inflamed tooth can need more anaesthetic. Expect some soreness afterwards.
    - The infection can remain or return. The tooth would then need treating again, or taking out.
    - A treated back tooth can crack without a crown. The crown is an extra cost.
    - Now and then a fine file breaks in a canal, or the root wall is damaged. We would tell you and explain the choices.
    - A tooth with a split root or too little left above the gum may be beyond saving.
  aftercare:
    - Wait for the numbness to go before you eat, so that you do not bite your cheek.
    - Chew on the other side until the final filling or crown is in.
    - Use pain relief as your dentist advises, and follow the directions on the pack.
    - Come back to finish, even if the ache has gone. A temporary filling leaks in time.
    - Call {clinic.phone} for swelling, fever, growing pain or a lost filling. If swelling affects your breathing or swallowing, or reaches your eye or neck, call 112.
  faqs:
    - question: Will it hurt?
      answer: Once the tooth is numb, most people feel pressure rather than pain. Nobody can promise that you will feel nothing. Raise a hand if anything is sharp, and we will stop and numb it further.
    - question: Can I take antibiotics instead?
      answer: They cannot clear the infected pulp inside a tooth, so the trouble tends to return. We prescribe them only when needed, such as when infection is spreading.
    - question: Do I need a cap afterwards?
      answer: Back teeth usually need a cap (crown), because they take the force of chewing. A front tooth with plenty of sound enamel may not.
    - question: Why not just take the tooth out?
      answer: You can choose that, and sometimes it is the wiser option. But filling the gap with a bridge or implant usually takes longer and costs more.
    - question: What will it cost?
      answer: That depends on the tooth, its number of canals and any earlier treatment. After the X-ray we give you a figure, with the crown listed separately.
  nextStep:
    heading: Find out whether your tooth can be saved
    text: Bring any old X-rays and a list of your medicines. The first step is an examination, and you decide what follows.
  closing:
    heading: A tooth keeping you up? Let us take a look.
    text: Tell us a day and time that suit you. If the pain is bad today, call {clinic.phone} rather than wait for a reply.
