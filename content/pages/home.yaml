# The home page, from top to bottom. Words in {curly brackets} are filled in from clinic.yaml.

# For the browser tab and search results. "priceRange" is for search engines alone, and may be blank.
title: Family dentist in {clinic.city}
description: Family dental care in {clinic.branches} since {clinic.founded}. Check-ups, root canals, braces and implants. Ask for a visit online.
priceRange: ₹₹

# The first screen.
heading: Gentle dental care for the whole family
intro: From a first tooth to a new set, we have looked after {clinic.city} families since {clinic.founded}.
picture: clinic/hero.svg
pictureAlt: Drawing of a dental chair by an arched window, with an orange tree

values:
  heading: Come in, sit down, take your time.
  picture: clinic/waiting-room.svg
  pictureAlt: Drawing of a waiting room with a cane sofa, a toy elephant and chappals at the door
  points:
    - title: Gentle care
      text: You set the pace. Lift a hand at any moment and we stop.
    - title: Modern technology
      text: We show you your X-ray, so you can see what we see.
    - title: Experienced team
      text: Root canal and gum dentists work beside your family dentist.
    - title: Patient-focused
      text: You hear your choices, and what each costs, before we begin.

# The figures beside this come from clinic.yaml.
about:
  heading: A family practice since {clinic.founded}
  text: >-
    A child's wobbly tooth, a student's braces and a grandparent's dentures can all be
    seen to in one place. We get to know your mouth over the years, so small changes
    are easier to spot.
  linkText: Read our story

# "service" is a file's name in the services folder. "name" replaces its name on this page.
# The first two get wide cards.
services:
  heading: What can we help with?
  cards:
    - service: painless-rct-in-nagpur
    - service: pediatric-dentistry-in-nagpur
      name: Kids dental care
    - service: full-mouth-implants-in-nagpur
      name: Full mouth rehabilitation
    - service: dental-implants-in-nagpur
    - service: orthodontics-in-nagpur
    - service: cosmetic-dentistry-in-nagpur

blocks:
  - heading: Nervous, or bringing a child?
    text: >-
      Tell us when you book. At any age, a first visit can be just a talk and a
      look, with someone you trust beside you. Nothing starts until you say so.
    picture: clinic/childrens-corner.svg
    pictureAlt: Drawing of a play corner with a kite, building blocks and a toy elephant
    link: /services/general-dentistry-in-nagpur
    linkText: What happens at a check-up
  - heading: In pain, or had a knock?
    text: >-
      Call us, and do not wait for a reply to a form. If swelling makes it hard to
      breathe or swallow, go straight to hospital or call 112.
    picture: clinic/first-aid.svg
    pictureAlt: Drawing of a first aid box, a glass of milk, gauze and a cold pack
    link: /emergency
    linkText: First aid for teeth

# The dentists marked "onHomePage" in team.yaml.
team:
  heading: Who you will meet
  text: Each has a field of their own, and they plan your care together.

invitation:
  heading: Been putting it off? Start with a check-up.
  text: Tell us when suits you. We will get back to you within 24 hours to confirm.

# Above each branch's hours.
hours:
  heading: Find a time that fits your day.
  text: See when each branch is open, and pick the one that suits your work and school hours.

# Beside the map.
contact:
  heading: Ask us anything first
  text: Not sure what you need, or how to reach us? Call or send a message. You will find us in {clinic.branches}.
