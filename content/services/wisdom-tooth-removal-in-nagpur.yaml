name: Wisdom tooth removal
summary: Help for a sore or stuck wisdom tooth, with removal only when it is needed.
category: pain-relief
order: 3
picture: treatments/wisdom-tooth.svg
preselect: { exact: wisdom-tooth, quick: checkup }
page:
  layout: long
  title: Wisdom tooth removal in {clinic.city}
  description: Sore or stuck wisdom tooth? Find out when it needs to come out, what removal at our {clinic.city} clinic involves and how to eat and rest as you heal.
  intro: A wisdom tooth with no room to grow can trap food and hurt. We find out why, and take it out only if there is good reason.
  pictureAlt: Drawing of a tilted wisdom tooth, partly under the gum, pressing against the tooth in front
  labels:
    - { text: Next tooth, x: 28, y: 42, side: left }
    - { text: Wisdom tooth, x: 62, y: 60, side: right }
  facts:
    - label: Usually takes
      value: 20–60 minutes
    - label: Worst is over in
      value: 3–5 days
    - label: Full recovery
      value: Up to 2 weeks
  whoFor:
    heading: When a wisdom tooth needs attention
    text: Wisdom teeth are the last to arrive, often between the ages of 17 and 25. Some get stuck (impacted) against the next tooth or under the gum. Those that cause no trouble can usually stay, but have these signs checked.
    points:
      - Sore, puffy gum behind your last tooth
      - A bad taste or smell from the back of the mouth
      - Pain that spreads towards the ear
      - Food that wedges in the same spot at every meal
      - Trouble opening your mouth wide, which needs a same-day call
  benefits:
    heading: What removal can put right
    picture: clinic/treatment-room.svg
    pictureAlt: Drawing of a dental treatment room with its chair and lamp
    points:
      - title: An end to flare-ups
        text: With the tooth gone, there is no flap of gum for germs to gather under.
      - title: A safer neighbour
        text: The molar in front does much of your chewing. It is less likely to decay once the food trap goes.
      - title: Easier brushing
        text: Your brush can reach the back of the last tooth again.
      - title: No more rubbing
        text: An upper tooth that leans outwards stops catching on your cheek.
  features:
    heading: Care from X-ray to healed gum
    points:
      - title: Mapping the roots
        text: An X-ray shows how the tooth lies and how near it is to the nerve or sinus.
      - title: Calming the gum
        text: For a first, mild flare-up, cleaning under the gum flap may be all you need.
      - title: Simple removal
        text: A tooth that has come through fully can often be loosened and lifted out whole.
      - title: Surgical removal
        text: For a buried tooth, we open the gum and may trim some bone. The tooth often comes out in pieces.
      - title: Referral when safer
        text: If the position or your health makes surgery harder, we advise care from a hospital surgeon.
      - title: A healing check
        text: We look at the socket about a week later and take out any stitches.
  steps:
    - title: Weigh it up
      text: We go through the X-ray and your medicines, including blood thinners and bone medicines.
    - title: Numb the area
      text: An injection numbs the tooth and gum. We test it before starting.
    - title: Ease it out
      text: You will feel firm pushing. Tell us at once if it turns sharp.
    - title: Rest and go home
      text: You bite on gauze until the bleeding slows, and we explain the days ahead.
  duration: Removing one tooth usually takes 20 to 60 minutes. Swelling peaks around the second or third day, and most people feel much better in 3 to 5 days. Full recovery can take two weeks, so plan around exams and weddings.
  risks:
    - Swelling, bruising and a stiff jaw are common in the first week.
    - The blood clot can come away too soon, causing a deep ache called dry socket. Smoking makes this more likely.
    - The wound can bleed again or become infected, and may need another visit.
    - A nearby nerve can be injured, leaving the lip, chin or tongue numb. Feeling usually returns in weeks or months, but occasionally it never does.
    - Less often, the next tooth is damaged, or an upper socket opens into the sinus and needs repair.
  aftercare:
    - For 24 hours, do not rinse, spit hard or drink through a straw. The clot needs to stay put.
    - From the next day, rinse gently with warm salt water after meals.
    - Eat soft, lukewarm food such as dal, upma or curd. Keep off tobacco, kharra and alcohol while you heal.
    - If it bleeds, sit up and bite on damp gauze for 20 to 30 minutes. Repeat once, then get urgent care.
    - Call {clinic.phone} for fever, worsening pain or numbness that lasts into the next day. Call 112 for heavy bleeding that will not stop, or trouble breathing or swallowing.
  faqs:
    - question: Do all four have to come out?
      answer: No. We judge each tooth separately. A healthy one that you can keep clean just needs watching at check-ups.
    - question: Will I be awake?
      answer: Yes, most wisdom teeth come out with only the area numbed. If that frightens you, say so, and we will talk through other options.
    - question: How many days off will I need?
      answer: Many people take one to three days. Allow longer after a difficult removal, or if your work involves heavy lifting.
    - question: Can taking out a tooth weaken my eyesight?
      answer: No. This is a common worry, but removing a tooth does not affect how well you see.
    - question: Will I need a false tooth in its place?
      answer: No. Your other back teeth do the chewing, and the gum closes over the socket within a few weeks.
  nextStep:
    heading: See how your wisdom tooth is lying
    text: An examination and an X-ray show whether to watch it, clean around it or remove it. Booking does not commit you to surgery.
  closing:
    heading: Sore at the very back? Have it seen.
    text: Pick a time for an examination. If your face is swelling, phone {clinic.phone} straight away.
