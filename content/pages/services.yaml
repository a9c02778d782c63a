# The Services page. Its cards come from the files in the services folder.

# For the browser tab and search results.
title: Services
description: Dental treatments in {clinic.city}, from check-ups and root canals to braces and implants. See what each involves, or start from your symptom.

heading: Find the right care
intro: See what each treatment involves and how long it takes.

# One line under each category's name.
categories:
  pain-relief: For a tooth or jaw that hurts. We find the cause first, then treat it.
  preventive: Small, regular visits that look after your gums and head off bigger work.
  cosmetic: Straighter, lighter or more even teeth, with as little drilling as we can manage.
  restorative: Rebuild a broken tooth or fill a gap, so that you can chew in comfort.
  pediatric: From the first tooth to the teenage years, at your child's pace.
  general: Check-ups, fillings and the everyday care that most families need.

# Leads from a symptom to a page. It must never tell a reader what they have.
guide:
  heading: What is troubling you?
  text: Find the line that sounds most like you. It shows where to start reading. Only an examination can tell what is wrong.
  urgent:
    title: Swelling, heavy bleeding or an injury?
    text: Do not wait for an appointment. If it is hard to breathe or swallow, call 112 now.
    label: Get urgent help
  symptoms:
    - title: A tooth aches or throbs
      text: Call us today if it has lasted over two days, or comes with fever.
      label: Root canal treatment
      link: /services/painless-rct-in-nagpur
    - title: It hurts right at the back
      text: A sore gum behind the last tooth is worth having checked soon.
      label: Wisdom tooth removal
      link: /services/wisdom-tooth-removal-in-nagpur
    - title: My gums bleed
      text: Keep brushing gently, and let us measure how the gums are doing.
      label: Gum cleaning
      link: /services/gum-cleaning-in-nagpur
    - title: My jaw clicks or aches
      text: Soft food and rest often help while you wait for a visit.
      label: Jaw pain
      link: /services/tmj-tmd-in-nagpur
    - title: A tooth is broken or missing
      text: There is usually more than one way to mend it or fill the gap.
      label: Crowns and bridges
      link: /services/crowns-bridges-in-nagpur
    - title: My teeth are crooked
      text: Adults can have their teeth straightened too.
      label: Braces and aligners
      link: /services/orthodontics-in-nagpur
    - title: My teeth look stained
      text: A cleaning comes first. It may be all that you need.
      label: Teeth cleaning
      link: /services/teeth-cleaning-in-nagpur
    - title: I am worried about my child
      text: Milk teeth need care as well, even though they fall out.
      label: Children's dentistry
      link: /services/pediatric-dentistry-in-nagpur
    - title: An ulcer or patch will not heal
      text: Have it examined by three weeks, or sooner if you chew kharra or supari.
      label: Book a mouth check
      link: /book-appointment?service=general-dentistry-in-nagpur

why:
  heading: Why choose us
  picture: clinic/consulting-desk.svg
  pictureAlt: Drawing of a desk with two chairs and a tooth X-ray on the screen
  points:
    - title: You see what we see
      text: We show you the tooth or its X-ray before we suggest anything.
    - title: The cost comes first
      text: You hear your choices and their prices, then you decide.
    - title: You set the pace
      text: Raise a hand at any point, and we pause.
    - title: One clinic for everyone
      text: We have treated children, parents and grandparents since {clinic.founded}.

faqs:
  - question: I do not know which treatment I need. What should I book?
    answer: Book a check-up and tell us what you have noticed. The dentist examines you and explains the choices. You do not have to decide on the day.
  - question: How often should I have a check-up?
    answer: Every six months suits many people. Your dentist may suggest a shorter or longer gap, depending on your teeth and gums. Children should come at least once a year.
  - question: Can you tell me the cost before I come?
    answer: We can give you a rough range on the phone. A firm figure needs an examination, and sometimes an X-ray. We agree it with you before treatment starts.
  - question: I am nervous of dentists. Can you help?
    answer: Tell us when you book, so that we can allow more time. Your first visit can be just a talk and a look. You are welcome to bring someone with you.
  - question: What should I bring to my first visit?
    answer: Bring a list of your medicines and any old X-rays. Tell us about allergies, diabetes, heart conditions, blood thinners, bone medicines or pregnancy.

closing:
  heading: Still not sure? Start with a check-up.
  text: Tell us what you have noticed, and we will work out the next step together.
