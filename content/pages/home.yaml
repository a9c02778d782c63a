# The home page. Words in {curly brackets} are filled in from clinic.yaml.

# For the browser tab and search results.
title: Family dentist in {clinic.city}
description: Family dental care in {clinic.branches} since {clinic.founded}. Check-ups, root canals, braces and implants. Ask for a visit online.

# The first screen.
heading: Gentle dental care for the whole family
intro: From a first tooth to a new set, we have looked after {clinic.city} families since {clinic.founded}.
picture: clinic/hero.svg
pictureAlt: Drawing of a dental chair by an arched window, with an orange tree
