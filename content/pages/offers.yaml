# The offers page, at /dental-ads. "offers: no" under "show" in clinic.yaml takes it off the site.
# The rules on dental advertising limit discounts: check each one before you publish it.

# For the browser tab and search results.
title: Dental plans and offers
description: Dental health plans at {clinic.name}, with what each one covers and costs. Ask about no-cost EMI for longer treatments.

heading: Dental care with the price up front
intro: Start with a health plan at a set price. If you need more, you get the cost in writing first.
picture: clinic/treatment-room.svg
pictureAlt: Drawing of an orange dental chair under a lamp, with a toy elephant on the seat
chips: [RCT, Laser, Extractions, Crowns]

# The strip under the first screen. Remove it if you have no such offer.
banner:
  heading: No-cost EMI at all clinics, and up to 20% off*
  text: >-
    *The discount depends on the treatment. Paying in monthly instalments (EMI) needs
    the lender's approval. Ask for the full terms before you start.

# "usualPrice" is shown struck through, and may be left out. A plan may also have a "picture".
plans:
  heading: Dental health plans
  text: Each starts with a check-up. The dentist does only the parts that are right for you.
  list:
    - title: Basic Dental Health Plan
      price: ₹999
      usualPrice: ₹1,500
      features:
        - Dental check-up
        - Scaling and polishing
        - Fluoride treatment
        - 2 X-rays, if you need them
        - A treatment plan
    - title: Advanced Dental Health Plan
      price: ₹1,999
      usualPrice: ₹3,000
      recommended: yes
      features:
        - Everything in the Basic plan
        - Deep cleaning
        - Cavity detection
        - Sensitivity treatment
        - Emergency consultation for 3 months
    - title: Complete Dental Care Package
      price: ₹3,499
      usualPrice: ₹5,000
      features:
        - Everything in the Advanced plan
        - Family check-up for 3 members
        - One whitening session
        - Smile design consultation
        - Priority appointments for 6 months
  note: You pay nothing online. Book a plan now, or choose one after your check-up.

# "service" is a file's name in the services folder. "name" and "link" replace its own on this page.
treatments:
  heading: If you need more than a clean
  cards:
    - service: dental-implants-in-nagpur
      link: /services#dental-implants
    - service: orthodontics-in-nagpur
      link: /services#orthodontics
    - service: full-mouth-implants-in-nagpur
      name: Full mouth rehabilitation
      link: /services#full-mouth-rehabilitation
    - service: cosmetic-dentistry-in-nagpur
      link: /services#cosmetic-dentistry
    - service: painless-rct-in-nagpur
      name: Root canal treatment
      link: /services#root-canal-treatment
    - service: crowns-bridges-in-nagpur
      name: Restorative dentistry
      link: /services#restorative-dentistry

trust:
  heading: Why trust us with your teeth?
  points:
    - title: Here since {clinic.founded}
      text: Dental work needs looking after for years. We are close by when it does.
    - title: No surprise bills
      text: If the plan has to change midway, we stop and ask you first.
    - title: The right dentist
      text: Root canals, gums and cosmetic work each go to a dentist who works in that field.
    - title: No hard sell
      text: Take the estimate home and talk it over. You can always say no.

safety:
  - heading: A clean, safe clinic
    picture: clinic/sterilising-room.svg
    pictureAlt: Drawing of a steam steriliser between a sink and a tray of sealed pouches
    points:
      - Instruments are washed, sealed and sterilised with steam.
      - The chair and work surfaces are disinfected between patients.
      - Needles and other single-use items are never used again.
  - heading: Protective equipment
    picture: clinic/x-ray-corner.svg
    pictureAlt: Drawing of an X-ray machine beside a protective apron
    points:
      - The team wears masks, and fresh gloves for every patient.
      - You get a clean bib, and eye cover when there is spray.
      - We take an X-ray only when it will help, with shielding where needed.

faqs:
  - question: Which plan should I choose?
    answer: >-
      If your mouth feels fine, the Basic plan is usually enough. The Advanced plan suits bleeding
      gums or sensitive teeth. If you are unsure, have the check-up first and decide then.
  - question: Are fillings, root canals or crowns included?
    answer: >-
      No. A plan covers only what is on its list. If the dentist finds something else,
      you get a separate estimate and can take time to think.
  - question: How does no-cost EMI work?
    answer: >-
      You pay for a treatment in equal monthly parts, with no added interest. The lender must approve it,
      and may charge a processing fee or tax. Ask for the total in writing before you sign.
  - question: Will I get the full 20% off?
    answer: >-
      Not on every treatment, as 20% is the upper limit. Your estimate shows the usual fee,
      any discount and the amount you pay.
  - question: Can my family share a plan?
    answer: >-
      The Complete package includes a check-up for 3 family members. Its whitening is not
      for anyone who is under 18 or pregnant. The other plans are for one person.
  - question: Do I pay when I book?
    answer: >-
      No. Asking for a visit is free, and this site takes no payments. We confirm your
      time within 24 hours, and you pay at the clinic.

closing:
  heading: Not sure which plan fits?
  text: Call and we will talk you through them, or book a check-up and decide afterwards.
