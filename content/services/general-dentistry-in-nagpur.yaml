name: General dentistry
summary: Check-ups, fillings and everyday care for everyone in the family.
category: general
order: 17
picture: treatments/check-up.svg
preselect: { exact: routine-checkup, quick: checkup }
page:
  layout: long
  title: General dentistry and check-ups in {clinic.city}
  description: Dental check-ups, fillings, extractions and denture care for the whole family in {clinic.city}. See what we look for and how often you need to come.
  intro: Not sure what you need? Start with a check-up, and leave knowing what is fine, what can wait and what needs care.
  pictureAlt: Drawing of a dental mirror reflecting a small spot of decay on a back tooth
  labels:
    - { text: Early decay, x: 47, y: 42, side: left }
    - { text: Dental mirror, x: 76, y: 35, side: right }
  facts:
    - label: A check-up takes
      value: 20–30 minutes
    - label: Many people come
      value: Twice a year
    - label: X-rays
      value: Only when needed
  whoFor:
    heading: Good reasons to book a check-up
    text: Decay and gum disease can grow for months without hurting. A check-up finds them while they are simpler to treat. We have looked after {clinic.city} families since {clinic.founded}, and these are everyday reasons to come.
    points:
      - You cannot remember your last dental visit
      - Food catches in a tooth, or sweets give you a twinge
      - A filling has broken or a denture rubs
      - You are pregnant, have diabetes or use tobacco or supari
      - An ulcer, lump, or red or white patch has lasted three weeks
  benefits:
    heading: Why come before it hurts?
    picture: clinic/consulting-desk.svg
    pictureAlt: Drawing of the desk where a dentist talks through a treatment plan
    points:
      - title: More tooth is saved
        text: A small hole needs a small filling. Left alone, it may need a root canal.
      - title: Costs you can plan
        text: You hear what is coming in good time, and can spread out work that is not urgent.
      - title: One record over the years
        text: Earlier notes and X-rays help us tell a harmless mark from one that is changing.
      - title: The whole mouth is seen
        text: We look at your tongue, cheeks and throat too, where early changes are easy to miss.
  features:
    heading: Everyday care for the family
    points:
      - title: Check-ups and X-rays
        text: We examine each tooth, your gums and your bite. X-rays show what lies between teeth and under fillings.
      - title: Fillings
        text: We clear the decay and rebuild the shape, usually with a tooth-coloured material.
      - title: Sensitive teeth
        text: We look for wear, cracks or bare roots, then treat the cause that we find.
      - title: Taking out a tooth
        text: When a tooth is past repair, we numb it, remove it and discuss the gap.
      - title: Denture care
        text: We check the fit, ease sore spots and tell you when a set has worn out.
      - title: Mouth cancer checks
        text: Most patches and lumps are not cancer. We refer anything doubtful for tests without delay.
  steps:
    - title: Talk
      text: Tell us your worries, your allergies and the medicines you take.
    - title: Examine
      text: We look with a light and a small mirror, and feel your jaw and neck.
    - title: Sort by urgency
      text: We list what needs doing now, soon or not at all, with costs.
    - title: Set a return date
      text: You book any treatment, and we agree when to check again.
  duration: A check-up takes 20 to 30 minutes, and a filling about 30 to 45. Many people return every six months. The right gap for an adult runs from 3 to 24 months, depending on their risk.
  risks:
    - No examination finds everything. Fine cracks and very early decay can hide, even on an X-ray.
    - Dental X-rays use a small dose of radiation. Tell us if you may be pregnant.
    - A new filling can be sensitive for a week or two. Under a deep one, the nerve may later need root canal treatment.
    - Fillings wear and chip over the years, so expect to replace some.
    - Taking out a tooth can lead to bleeding or infection. Never stop a blood thinner unless your doctor tells you to.
  aftercare:
    - Give your teeth two full minutes with fluoride toothpaste, each morning and last thing at night.
    - Floss daily, and change your toothbrush every 3 to 4 months.
    - Have sugar less often. Each cup of sweet tea starts a fresh acid attack.
    - Take dentures out at night, and brush them over a bowl of water.
    - Call {clinic.phone} if a filling feels high or a toothache lasts over two days. Call the same day for swelling or fever.
  faqs:
    - question: I have not been for years. Will I be scolded?
      answer: No. People stay away because of fear, money or a busy life. We start from how things are today.
    - question: What should I bring?
      answer: Bring your medicine list, recent medical reports and any dental X-rays. If you wear a denture or night guard, bring that too.
    - question: Can you do a filling on the same day?
      answer: Often, if it is small and there is time. We tell you the cost first, and you are free to go home and think.
    - question: Can a cavity heal by itself?
      answer: Very early decay can be halted with fluoride and less sugar. Once there is a hole, it usually needs a filling. Clove oil and home remedies do not repair it.
    - question: My parents have no teeth left. Do they need check-ups?
      answer: Yes, about once a year. Gums change shape, dentures work loose, and the lining of the mouth still needs examining.
  nextStep:
    heading: Get a clear picture of your teeth
    text: You do not need to know the name of a treatment to book. Just tell us what you have noticed.
  closing:
    heading: Due a check-up? Bring the family too.
    text: We see children, parents and grandparents at our {clinic.branches} branches.
