# The dentists, in the order shown.
# To add one, copy an entry and give it a new id (the word above "name").
# The sample names each by role. Put in real names, and photos from the pictures folder.
# Each has a page at /team/ID. An entry may also have these:
#
#   registration: the dental council's number
#   languages: Marathi, Hindi and English
#   worksAt:
#     - branch: a branch's id in clinic.yaml
#       hours:
#         Mon-Fri: 6 pm - 9 pm
#   treatments: [ids from the long list in booking.yaml]
#   social:
#     instagram: an address. Also facebook, twitter and linkedin.
#
# "worksAt" or "treatments" on anyone, or a branch's "chairs", gives each dentist a column in the diary.

lead:
  name: Lead dentist
  role: General and family dentistry
  qualifications: BDS, MA
  description: Sees all ages for check-ups, fillings and crowns, and plans longer treatments with you.
  picture: team/general-dentist.svg
  pictureAlt: Drawing of a white coat with green scrubs and a mask, beside a dental mirror, probe, toothbrush and toothpaste
  onHomePage: yes

root-canals:
  name: Root canal dentist
  role: Endodontics
  qualifications: MDS
  description: Finds the cause of a toothache, and treats infected teeth so that you can keep them.
  picture: team/endodontist.svg
  pictureAlt: Drawing of a white coat over orange scrubs, with root canal files and a tooth showing its canals
  onHomePage: yes

gums:
  name: Gum and implant dentist
  role: Periodontics
  qualifications: MDS
  description: Treats bleeding gums and loose teeth, and replaces missing teeth with implants.
  picture: team/periodontist.svg
  pictureAlt: Drawing of a white coat with a green dupatta, beside gum care tools and a tooth set in its gum
  onHomePage: yes

smiles:
  name: Cosmetic dentist
  role: Cosmetic dentistry
  qualifications: MDS
  description: Repairs chips, gaps and stains, starting with the option that keeps the most of your own tooth.
  picture: team/cosmetic-dentist.svg
  pictureAlt: Drawing of a white coat with a pink dupatta, between a mirror and a fan of tooth shades
