# Things that only the clinic can vouch for. Check each one, then change its "no" to "yes".
# "dental-site check --launch" lists those that are left.

# The hours in clinic.yaml are right, Sunday's included. On a day when the office
# answers but no branch opens, patients can still ask for a time.
hours: no

# The contact address and each branch's address are right, and "Get Directions" leads to the door.
addresses: no

# team.yaml describes your own dentists, and the gallery and the About page describe your clinic.
team: no

# You can prove the founding year and each figure under "claims", and you offer every service listed.
claims: no

# The prices and offers in the pages folder, and the costs quoted in articles, are yours.
prices: no

# A dentist has read the services, the articles and the emergency page. The sample's are machine-written.
medicalText: no

# The privacy policy and terms are right for your clinic. They are not legal advice.
legalText: no

# You have checked testimonials, ratings, discounts and the word "painless" against the
# National Dental Commission's rules. "show" in clinic.yaml switches the first three off.
advertisingRules: no

# What the sample says of its own clinic, such as a specialist, a brand or a price, stays off your site
# until you rewrite it or keep it here. "dental-site check --launch" lists each claim with its id. For example:
#
# keep:
#   - invisalign
keep:

# Claims that are not true of you. They stay off the site, and are no longer listed as waiting.
remove:
