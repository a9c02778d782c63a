# The list of articles. Each article is a file in the articles folder.

# For the browser tab and search results.
title: Blog
description: Plain answers about teeth and gums for families in {clinic.city}. Read about toothache, children's teeth, braces, implants and what treatment costs.

heading: Our Blog
intro: Plain answers to the questions that families ask about their teeth.
