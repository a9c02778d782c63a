# The words on the Gallery page. Its pictures are listed in gallery.yaml, one folder up.

# For the browser tab and search results.
title: Gallery
description: A look around {clinic.name} before you visit, from the waiting room to the dentist's chair.

heading: Have a look around
intro: Choose any picture to see it larger.

# Closes the page while testimonials are switched on in clinic.yaml.
invitation:
  heading: Would You Like to Be Featured?
  text: Send us a few words or a photo from your visit. We show nothing without your written permission, and take it down if you ask.

# Closes the page while they are off.
closing:
  heading: Now come and see it for yourself.
  text: Ask for a visit, and we will be in touch within 24 hours.
