# The About page. Words in {curly brackets} are filled in from clinic.yaml.

# For the browser tab and search results.
title: About
description: The story, values and dentists of {clinic.name}, a family practice in {clinic.city} since {clinic.founded}.

heading: Your family’s dentist since {clinic.founded}
intro: We listen first, explain in plain words, and help you keep your own teeth for as long as you can.
picture: team/coats.svg
pictureAlt: Drawing of four white coats on a row of pegs, two of them with bright dupattas

# Tell your own story here. The figures beside it come from clinic.yaml.
story:
  heading: Our story
  paragraphs:
    - >-
      {clinic.name} opened in {clinic.city} in {clinic.founded}. Today we see
      patients in {clinic.branches}, from babies with a first tooth to their great-grandparents.
    - >-
      Dentistry has changed a great deal in that time. More teeth can be saved, and
      there are more ways to replace the ones that cannot.
    - >-
      What people want from a dentist has hardly changed at all. They want to know what is
      wrong, what can be done and what it will cost. Every visit here starts with those three answers.

vision:
  heading: Our vision
  text: A city where children grow up unafraid of the dentist, and grow old with their own teeth.

mission:
  heading: Our mission
  text: To find trouble early, treat it gently, and teach each family how to keep it from coming back.

values:
  heading: Six values we work by
  points:
    - title: Excellence
      text: We take the time a job needs, and check the fit and the bite before you leave.
    - title: Compassion
      text: Fear and pain are real. Nobody is scolded here for having stayed away.
    - title: Integrity
      text: If a tooth can safely be watched and left alone, we tell you so.
    - title: Innovation
      text: We take up a new method when there is good evidence that it helps.
    - title: Respect
      text: It is your mouth and your choice. You can ask for time, or for a second opinion.
    - title: Education
      text: Most dental care happens at home, so we show you how to do it well.

# Above the dentists in team.yaml.
team:
  heading: Meet the dentists
  text: You need not know whom to ask for. Tell us the trouble, and we will book you with the right person.

closing:
  heading: Come and say hello.
  text: A first visit is mostly a talk and a careful look. Bring your questions, and your family too.
