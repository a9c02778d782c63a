name: Children's dentistry
summary: Short, friendly visits from the first tooth onwards, with a parent in the room.
category: pediatric
order: 16
picture: treatments/child.svg
preselect: { exact: child-checkup, quick: checkup }
page:
  layout: long
  title: Children's dentistry in {clinic.city}
  description: Gentle dental care for babies, children and teenagers in {clinic.city}. Learn about first visits, fluoride, milk tooth fillings and what to do after a fall.
  intro: We go at your child's pace, and you stay in the room. A first visit can be as simple as a ride in the chair and counting teeth.
  pictureAlt: Drawing of a smiling milk tooth being brushed beside a big tooth, with a new tooth asleep below
  labels:
    - { text: Adult tooth, x: 29, y: 52, side: left }
    - { text: Milk tooth, x: 69, y: 54, side: right }
  facts:
    - label: First visit
      value: By age one
    - label: A check-up takes
      value: 20–30 minutes
    - label: Parents
      value: Stay in the room
  whoFor:
    heading: When to bring your child
    text: Come when the first tooth appears, or by the first birthday. If your child is older and has never seen a dentist, now is a good time. Do not wait for the next check-up if you see any of these.
    points:
      - Chalky white, brown or black marks on a tooth
      - Chewing on one side, or crying with cold or sweet food
      - A boil on the gum or a puffy cheek
      - A tooth chipped or loosened in a fall
      - Thumb sucking that carries on past the age of four
  benefits:
    heading: Why small teeth matter
    picture: clinic/childrens-corner.svg
    pictureAlt: Drawing of a children's play corner in a dental clinic
    points:
      - title: Meals and sleep
        text: A child without toothache eats better, sleeps through and misses less school.
      - title: Room for adult teeth
        text: Each milk tooth saves a place for the one growing beneath it.
      - title: Smaller treatments
        text: An early white spot may need only fluoride and a change of snacks.
      - title: Less fear later
        text: Children who meet us on an easy day have less to dread on a hard one.
  features:
    heading: Care as your child grows
    points:
      - title: Baby and toddler checks
        text: Little ones sit on your lap while we look. We talk about teething, bottles and night feeds.
      - title: Fluoride varnish
        text: We paint it on in a minute or two to help the enamel resist decay.
      - title: Sealants
        text: A thin coating covers the deep grooves of new back teeth, from about age six.
      - title: Fillings and small crowns
        text: We repair decayed milk teeth, and treat the nerve when decay has gone deep.
      - title: Space holders
        text: If a milk tooth is lost early, a small metal loop can keep its gap open.
      - title: Watching the bite
        text: We follow how the jaws grow and tell you if braces are worth considering.
  steps:
    - title: Say hello
      text: Your child looks around while you tell us about their health and meals.
    - title: Tell and show
      text: We explain each tool in easy words and try it on a fingertip.
    - title: Count the teeth
      text: We check the teeth and gums, stopping when your child needs a break.
    - title: Agree a plan
      text: You hear what we found and what it costs. Treatment needs your consent.
  duration: A check-up takes 20 to 30 minutes, and we split longer treatment into short visits. Most children come every six months. Some need to come every three, and none should go more than a year.
  risks:
    - Varnish and sealants lower the chance of decay, but brushing and less sugar still matter. Sealants can wear off.
    - A numb lip feels odd, and children may chew it without noticing.
    - A badly infected milk tooth sometimes has to come out, even after treatment.
    - Some children cannot manage treatment awake. Sedation or hospital care has its own risks, and needs a separate talk and your consent.
  aftercare:
    - Brush twice a day with 1,000 ppm fluoride toothpaste. Use a smear under age three, and a pea-sized amount after that.
    - Help with brushing until about age eight. Teach your child to spit and not rinse.
    - Keep sweets and biscuits to mealtimes, and do not put a baby to bed with a bottle.
    - Give fluoride drops or tablets only if prescribed. Some borewell water already has plenty.
    - Call {clinic.phone} at once for a swollen face, toothache with fever or an injured tooth. Call 112 for trouble breathing, or a blackout or vomiting after a fall.
  faqs:
    - question: Why fill a tooth that will fall out anyway?
      answer: The back milk teeth stay until the age of 10 to 12. That is a long time to live with a hole that can ache or become infected.
    - question: How do I prepare my child?
      answer: Say that the dentist will count their teeth, and bring a favourite toy. Pick a time when they are rested. Never use the dentist or an injection as a threat.
    - question: What if my child cries?
      answer: That is normal, and nobody will be cross. We pause, let you comfort them and try again. Unless it is urgent, the rest can wait for another day.
    - question: A tooth has been knocked out. What do I do?
      answer: Never put a milk tooth back. If it is an adult tooth and your child is alert, hold its top and ease it in. If you cannot, or are unsure, carry it in milk. Always see a dentist at once.
    - question: Are X-rays safe for children?
      answer: The dose is very low. We still take one only when it will help us decide on care.
  nextStep:
    heading: Book a first hello
    text: Tell us your child's age and anything that helps them feel at ease. Let us know if noise, light or touch upsets them.
  closing:
    heading: Little teeth, gentle start. Bring them along.
    text: Brothers and sisters are welcome to come together. Mention it when you book, and we will allow the time.
