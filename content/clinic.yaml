# The facts about the clinic. Each is stated here once, and every page, form and mail follows.
# Save the file and the running site changes. A line that starts with # is a note, and is not read.

# While the name, phone or e-mail is the sample's, the site says that it is a
# sample and asks search engines to stay away.
name: Nagpur Family Dental
phone: +91 00000 00000
email: hello@example.com

# Fill this in if chats go to another number. Without it, a landline or toll-free phone gets no WhatsApp links.
# Write a landline with its 0, and a space after the area code: 020 2500 0001.
whatsapp:

city: Nagpur
# The postal address on the contact page. Directions lead to the branches.
contactAddress: Sadar, Nagpur, Maharashtra 440001
founded: 1986

# A file in the pictures folder, best square. It stands beside the name, and in the browser's tab.
logo: logo.svg

# One sentence for the footer. Words in {curly brackets} are filled in from this file.
blurb: Gentle dental care for the whole family, in {clinic.branches} since {clinic.founded}.

# "Why choose us", beside the booking form.
reasons:
  - We explain your choices and the cost before we start
  - Children, parents and grandparents in one clinic
  - Evening hours, for after work or school
  - Caring for {clinic.city} families since {clinic.founded}

# When somebody answers the phone. A day that is not named is closed.
# Here and for a branch, a line such as "2nd & 4th Sat: closed" overrides "Mon-Sat".
# Patients can ask for any day named here, so close such a day in both places.
officeHours:
  Mon-Sat: 10 am - 3 pm, 6 pm - 9 pm
  Sun: 11 am - 2 pm

# To add a branch, copy one and give it a new id (the word above "name").
# Requests are stored under the id, so keep it when a branch changes its name.
# End each address with its PIN code, which search engines are given.
# "map" is what Google Maps looks for: a plus code or "21.15, 79.11". Blank uses the address.
# For "Getting here", a branch may also have: landmark, parking, access (lift or ramp), doorPicture and its own phone.
# "chairs" is how many patients can be seen there at once.
branches:
  itwari:
    name: Itwari
    address: Itwari, Nagpur, Maharashtra 440002
    map:
    hours:
      Mon-Sat: 10 am - 3 pm, 6 pm - 9 pm
  jaripatka:
    name: Jaripatka
    address: Jaripatka, Nagpur, Maharashtra 440014
    map:
    hours:
      Mon-Sat: 7 pm - 10 pm

# Holidays. The forms refuse these days. Only "from" is needed: without "branch"
# every branch closes, and without "hours" it closes all day. For example:
#
# closures:
#   diwali:
#     from: 28 October 2027
#     to: 31 October 2027
#     reason: Diwali
closures:

# Whole addresses, starting with https://. A blank one is not shown,
# and one at example.com is shown only while the site is a sample.
social:
  facebook: https://example.com/facebook
  instagram: https://example.com/instagram

# Your booking page on a doctor-listing site. While it is blank, those buttons open this site's form.
listingUrl:

# Figures that the site shows. Keep only those you can prove; a blank one is not shown.
claims:
  rating:
    stars: 4.9
    reviews: 300
  patients: 1,00,000
  families: 25,000

# The rules on dental advertising limit all three. "no" takes one off every page.
show:
  testimonials: yes
  ratings: yes
  offers: yes

# "no" lets a patient ask for a visit, or send a message, with a phone number alone.
emailRequired: yes

# Marathi (mr) and Hindi (hi) are machine-made. Have each one read, then list it: [mr, hi]
# The sample site shows both. A real clinic's shows only those listed.
languages: []
