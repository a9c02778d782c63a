name: Jaw pain (TMJ/TMD)
summary: Simple, gentle care for a jaw that aches, clicks or feels stiff.
category: pain-relief
order: 4
picture: treatments/jaw-joint.svg
preselect: { exact: jaw-pain, quick: checkup }
page:
  layout: short
  title: Jaw pain (TMJ/TMD) treatment in {clinic.city}
  description: Aching, clicking or stiff jaw? Our {clinic.city} dentists check the joint, muscles and teeth, then start with simple care such as exercises or a night guard.
  intro: Your jaw hinges on the temporomandibular joint (TMJ), just in front of each ear. Trouble there is called temporomandibular disorder (TMD), and it often settles with simple care.
  pictureAlt: Drawing of the upper and lower jaws from the side, with a sore spot at the hinge
  labels:
    - { text: Lower jaw, x: 40, y: 74, side: left }
    - { text: Jaw joint, x: 70, y: 38, side: right }
  facts:
    - label: First visit
      value: About 30 minutes
    - label: We start with
      value: Rest and exercises
    - label: Often eases in
      value: A few weeks
  whoFor:
    heading: Is the pain coming from your jaw?
    text: Clenching, stress, a knock or arthritis can all upset the joint and its muscles. Often there is no single cause. It is worth a visit if any of these keeps happening.
    points:
      - An ache by the ear that gets worse as you chew
      - Tired cheeks or sore temples when you wake
      - Clicking or grating that comes with pain
      - A jaw that catches, or will not open fully
      - Someone at home hears you grinding your teeth at night
  benefits:
    heading: Why choose us for jaw pain
    points:
      - title: We rule out toothache first
        text: A cracked tooth or a wisdom tooth can feel just like a sore joint.
      - title: We begin with the least
        text: Our first suggestions cost little, and you can stop them at any time.
      - title: We leave your bite alone
        text: Grinding down or capping sound teeth is not a proven answer to jaw pain.
      - title: We know when to refer
        text: If you need a physiotherapist, an ear doctor or a surgeon, we say so.
  features:
    heading: Ways we can help
    points:
      - title: Joint and muscle check
        text: We feel the joint as it moves and measure how far you can open.
      - title: Spotting habits
        text: Together we look for clenching, nail biting and supari chewing, which all tire the jaw.
      - title: Jaw exercises
        text: You learn a few slow movements to practise at home in front of a mirror.
      - title: A night guard
        text: A removable plastic cover (splint) shields teeth from grinding and may rest the muscles.
      - title: Short-term pain relief
        text: We advise on heat, cold and any medicine that is safe for you.
      - title: Scans, if needed
        text: We suggest them after an injury, or when the jaw locks or fails to improve.
  steps:
    - title: Tell us the story
      text: When did it start, and what makes it better or worse?
    - title: Open and close
      text: We examine the joint, the muscles and every tooth.
    - title: Try a home plan
      text: You rest the jaw and follow the exercises for a few weeks.
    - title: Review together
      text: We measure again and decide whether you need anything more.
  duration: The first visit takes about half an hour, and we usually review you in 2 to 6 weeks. Many jaws ease in that time. Pain that has lasted for months tends to improve more slowly.
  risks:
    - Symptoms can come back, often in stressful spells.
    - Splints help some people more than others. Stop wearing yours and tell us if pain grows or your bite changes.
    - A click may remain after the pain has gone.
    - Jaw pain with chest pain, sweating or breathlessness can be a heart attack. Call 112 at once.
  aftercare:
    - Eat soft food in small pieces, and give up chewing gum for now.
    - Between meals, rest with your lips together and teeth apart.
    - Hold a warm cloth or wrapped ice pack on the sore side for 10 minutes.
    - Support your chin when you yawn.
    - Call {clinic.phone} the same day if your jaw locks shut. Go to hospital if it is stuck open or badly injured.
  faqs:
    - question: My jaw clicks but does not hurt. Is that a problem?
      answer: Usually not. Clicking alone is common and rarely needs treatment. Mention it at your next check-up.
    - question: Can stress really cause it?
      answer: It can play a part, as many people clench when they are tense. Better sleep and short breaks from work may help.
    - question: Will I need an operation?
      answer: Very few people do. Surgery is considered only for certain joint problems, after simpler care has failed.
    - question: Can I buy a guard online?
      answer: A guard that fits badly can shift teeth or add to the ache. Have the cause checked before you spend on one.
    - question: I chew kharra and my mouth opens less. Is it TMD?
      answer: It may be something else. Areca nut (supari) can stiffen the lining of the mouth, and that can turn into cancer. Book an examination soon.
  closing:
    heading: Tired of an aching jaw? Come and talk to us.
    text: Note when it hurts over the next few days, and bring the list with you.
