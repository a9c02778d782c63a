name: Cosmetic dentistry
summary: >-
  Mend a chip, close a small gap or even an edge, with as little drilling as possible.
category: cosmetic
order: 7
picture: treatments/bonding.svg
preselect: { exact: bonding, quick: checkup }
page:
  layout: long
  title: Cosmetic dentistry in {clinic.city}
  description: >-
    Cosmetic dentistry in {clinic.city} for chipped, stained or uneven teeth. Learn about bonding and
    reshaping, how long they last and what upkeep they need.
  intro: >-
    A chipped corner or a small gap can often be mended in one visit. We start with the option that
    keeps most of your tooth.
  pictureAlt: >-
    Drawing of a front tooth with its chipped corner rebuilt in resin, under a setting light.
  labels:
    - { text: Your own tooth, x: 42, y: 58, side: left }
    - { text: Bonded corner, x: 57, y: 45, side: right }
  facts:
    - { label: Bonding takes, value: Often 1 visit }
    - { label: Time per tooth, value: 30–60 minutes }
    - { label: Drilling, value: Little or none }
  whoFor:
    heading: When one or two teeth bother you
    text: >-
      Cosmetic care changes how teeth look, so having it is your choice. It works well for small
      faults in a healthy mouth. If we find decay or sore gums, we treat those first.
    points:
      - A front tooth has chipped on food or in a fall
      - You have a narrow gap that you would like closed
      - An old filling shows as a dark line when you talk
      - One tooth is shorter, smaller or darker than its partner
      - White or brown patches stay even after a cleaning
  benefits:
    heading: Why start with a small change?
    picture: treatments/veneer.svg
    pictureAlt: Drawing of a thin veneer moving into place on a front tooth.
    points:
      - title: You keep your enamel
        text: >-
          Resin sticks to the tooth's hard outer layer, called enamel. We rarely need to remove much
          of it.
      - title: You see it the same day
        text: We shape the resin right on the tooth. There is no wait for a laboratory.
      - title: It can be patched
        text: If a corner breaks later, we can usually add to it without starting again.
      - title: Other choices stay open
        text: You can still pick braces or a veneer in a few years, if you want more.
  features:
    heading: Six ways to change how a tooth looks
    points:
      - title: Composite bonding
        text: >-
          We rebuild a broken or worn edge with tooth-coloured resin. A blue light sets each layer
          hard.
      - title: Closing small gaps
        text: >-
          A little resin on both teeth narrows the space between them. Wide gaps usually need braces.
      - title: Edge reshaping
        text: We smooth a tiny amount of enamel to level a jagged or pointed tooth.
      - title: Tooth-coloured fillings
        text: >-
          A stained or leaking filling can give way to one that blends in. Sound fillings can stay.
      - title: Stain and patch care
        text: >-
          Polishing lifts surface marks. Deeper colour may need whitening, or a thin coat of resin.
      - title: Veneers for larger faults
        text: >-
          When bonding cannot hide enough, a thin shell can cover the whole front of the tooth.
  steps:
    - title: Point it out
      text: >-
        Hold the mirror and show us what you notice. We check the tooth, its gum and your bite.
    - title: Choose the shade
      text: We match the resin to the teeth beside it and agree the cost with you.
    - title: Build in layers
      text: We dry and prepare the surface, then add resin a little at a time.
    - title: Trim and polish
      text: >-
        You bite on marking paper so we can find high spots. Then we polish until it feels smooth.
  duration: >-
    Bonding takes about 30 to 60 minutes a tooth, and you can go straight back to work. If you want
    whitening too, do that first and allow about two weeks for the colour to settle. Resin often
    serves for 5 to 7 years, though biting edges can chip sooner.
  risks:
    - >-
      Resin is weaker than enamel. Plan for some polishing and repair costs over the years.
    - Tea, haldi, paan and tobacco stain bonding faster than they stain porcelain.
    - Enamel taken off during reshaping does not grow back, so we remove very little.
    - >-
      A repaired tooth may react to cold for a few days. One that took a hard knock can need root
      canal treatment later.
    - The match is usually close, but you may see the join in bright light.
  aftercare:
    - Cut up guava, sugarcane and other hard foods instead of biting into them.
    - Keep pins, thread, pens and fingernails away from the repaired edge.
    - >-
      Use a soft brush and fluoride toothpaste twice a day. Gritty tooth powders scratch the polish.
    - Rinse with water after tea or a strongly coloured curry.
    - >-
      Call {clinic.phone} if the edge feels sharp, your bite feels high or the tooth darkens or
      aches.
  faqs:
    - question: Will I need an injection for bonding?
      answer: >-
        Often you will not, because the work stays on the surface. We numb the tooth if the chip is
        deep or there is decay to clear.
    - question: Should I choose bonding or a veneer?
      answer: >-
        Bonding suits a small fault, costs less and saves more tooth. Porcelain holds its colour
        longer, but usually means trimming enamel. We can explain both for the tooth in question.
    - question: Can my child's chipped tooth be bonded?
      answer: >-
        Usually, yes. Keep the broken piece in milk and bring it, as we can sometimes stick it back.
        Come the same day if the tooth is painful or loose.
    - question: Can bonding be whitened later?
      answer: >-
        No, whitening gel changes only natural teeth. We can polish off light stains, or replace the
        resin in a new shade.
    - question: What decides the cost?
      answer: >-
        It depends on the number of teeth, the size of each repair and the material. We give you a
        figure after looking, before any work starts.
  nextStep:
    heading: Ask about the tooth you always notice
    text: >-
      A short check will show whether polish, resin or something more would help. Leaving a healthy
      tooth alone is a fair choice too.
  closing:
    heading: A small chip can be a small job.
    text: Choose a day that suits you, and we will see what the tooth needs.
