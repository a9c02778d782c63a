# What patients say, in their own words and with their permission.
# The rules on dental advertising limit testimonials: "show" in clinic.yaml switches them off.
#
# To add one, copy an entry, give it a new id and leave out "sample: yes".
# Samples never show once the clinic's name, phone and e-mail are your own.
# "services" lists the treatment pages it belongs on, by file name. "role", "rating" (1 to 5)
# and "picture" may be left out.

first-visit:
  name: Sample patient
  role: First visit
  text: This is a sample. A patient's own words about their first visit would go here.
  rating: 5
  sample: yes

family:
  name: Sample patient
  role: Family care
  text: This is a sample. Here a patient could say, in a line or two, how the clinic looks after their family.
  rating: 5
  sample: yes

check-up:
  name: Sample patient
  role: Check-up
  text: This is a sample. It holds the place for a few words on how a check-up was explained.
  rating: 5
  sample: yes

root-canal:
  name: Sample patient
  role: Root canal
  text: This is a sample. A patient's account of their root canal treatment would go here, with their permission.
  rating: 5
  services: [painless-rct-in-nagpur, single-day-rct-in-nagpur]
  sample: yes

child:
  name: Sample parent
  role: Child's visit
  text: This is a sample. A parent's words about bringing their child to the dentist would go here.
  rating: 5
  services: [pediatric-dentistry-in-nagpur]
  sample: yes

implant:
  name: Sample patient
  role: Implant
  text: This is a sample. Someone who has had an implant could describe the visits and the healing here.
  rating: 5
  services: [dental-implants-in-nagpur, full-mouth-implants-in-nagpur]
  sample: yes
