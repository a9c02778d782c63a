# The Clinics page. Each branch's name, address and hours come from clinic.yaml.

# For the browser tab and search results.
title: Clinics
description: Addresses, opening hours and directions for {clinic.name} in {clinic.branches}, {clinic.city}.

heading: Our Locations
intro: Addresses, hours and directions for {clinic.branches}.

# Above the chart of opening hours.
hours:
  heading: The day at a glance
  text: Need a time that is not shown here? Call us and ask.

bring:
  heading: What to bring with you
  picture: clinic/reception.svg
  pictureAlt: Drawing of a green reception desk with a bell and a bowl of oranges
  points:
    - title: Your medicines
      text: A list, or a photo of the strips. Tell us about any allergies too.
    - title: Old X-rays
      text: Recent X-rays and reports may save you from having another.
    - title: Anything you wear
      text: Your denture, retainer or night guard, even if it is broken.
    - title: A parent or guardian
      text: Anyone under 18 needs an adult who can agree to their treatment.

closing:
  heading: Need an appointment?
  text: Choose a branch, or leave it to us. We will confirm your visit within 24 hours.
