# The emergency page. Have a dentist approve every change to it.

# For the browser tab and search results.
title: Dental emergency and first aid
description: When to call 112, when to see a dentist today, and first aid for a knocked-out tooth, bleeding, a broken tooth or toothache in {clinic.city}.

heading: Dental emergency?
intro: If it is urgent, phone. Do not wait for a reply to a form or message.

# The page also shows standard advice on what to do while you are closed, and first aid for swelling.
# Have the dentist read those on the page. To use your own words, add either of these:
#
# whileClosed:
#   heading: If we are closed
#   emergency: { signs: ..., action: ... }
#   urgent: { signs: ..., action: ... }
#   pain: { signs: ..., action: ... }
# swelling:
#   title: Swelling
#   steps: [..., ...]
#   warning: ...

# The three levels. Each names its level in words, then says what to do.
emergency:
  level: Emergency
  action: Call 112 or go to hospital now
  signs:
    - Swelling makes it hard to breathe, swallow or speak
    - Swelling has reached the eye or neck
    - Heavy bleeding will not stop
    - The jaw or face is badly injured
    - A blow was followed by a blackout, vomiting or double vision
numbers:
  - { label: Call 112, link: "tel:112" }
  - { label: Ambulance 108, link: "tel:108" }

urgent:
  level: Urgent
  action: See a dentist today
  signs:
    - A tooth is knocked out. Go at once, within the hour
    - Toothache comes with fever or swelling
    - Pain has lasted over two days, or painkillers do not help
    - A broken tooth is painful or loose
    - A socket still bleeds after two tries with gauze

routine:
  level: Routine
  action: Book a visit soon
  signs:
    - A filling or crown is lost, with no pain
    - A tooth has a small chip
    - Hot or cold gives a brief twinge
    - Gums bleed when you brush
    - An ulcer, patch or lump has lasted three weeks

firstAid:
  heading: First aid until you reach a dentist
  picture: clinic/first-aid.svg
  pictureAlt: Drawing of a first aid box, a glass of milk, gauze and a cold pack
  topics:
    - title: Adult tooth knocked out
      steps:
        - Hold the tooth by its white top, never the root.
        - If it is dirty, rinse it for a few seconds.
        - Ease it back into its hole, and bite on a clean cloth.
        - If it will not go in, carry it in plain milk.
        - Reach a dentist at once, within the hour.
      warning: Do not scrub it, dry it or keep it in water. Do not put it back if the person is drowsy.
    - title: Milk tooth knocked out
      steps:
        - Press a clean, damp cloth on the gum.
        - Not sure that it is a milk tooth? Bring it in milk.
        - Take your child to a dentist straight away.
      warning: Never put a milk tooth back. It can harm the adult tooth growing beneath.
    - title: Bleeding after a tooth is taken out
      steps:
        - Sit upright.
        - Bite firmly on damp gauze or a clean cloth for 20 to 30 minutes.
        - If it still bleeds, try once more with a fresh piece.
        - If that fails too, get urgent care.
      warning: Do not rinse. Never stop a blood thinner unless your doctor tells you to.
    - title: Broken tooth
      steps:
        - Keep any pieces in milk.
        - Wrap a cold pack in cloth and hold it to the cheek or lip.
        - See a dentist the same day if the tooth hurts or moves.
      warning: Do not glue the pieces back yourself.
    - title: Toothache
      steps:
        - Paracetamol or ibuprofen may help. Follow the pack.
        - Ask a doctor or pharmacist first if you are pregnant or take blood thinners.
        - Ask first, too, if you have asthma, stomach ulcers, or kidney or liver disease.
        - See a dentist. Most toothache needs treatment, not antibiotics.
      warning: Never give aspirin to anyone under 16. Do not hold a tablet or tobacco against the gum.

branches:
  heading: Is a branch open now?
  text: Phone before you set out. If we are closed or far away, go to the nearest open dentist or hospital.

closing:
  heading: Pain settled? Still have it seen.
  text: An ache can fade while its cause carries on. A check-up tells you where you stand.
