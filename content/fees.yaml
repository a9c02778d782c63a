# The fees, stated once. They show at /fees and on each treatment's page, in every language.
# A price is "₹500", "₹2,500 to ₹7,000", "from ₹500" or "free". A line with a blank price is not shown.
# In any text, {fee.consultation} or {fee.root-canal-front} stands for that price.

consultation:

# To add one, copy an entry and give it a new id. "services" are files in the services folder.
treatments:
  root-canal-front:
    name: Root canal, front tooth
    price: ₹2,500 to ₹7,000
    note: For one tooth, without a crown
    services: [painless-rct-in-nagpur, single-day-rct-in-nagpur]
  root-canal-back:
    name: Root canal, back tooth
    price: ₹3,000 to ₹8,500
    note: For one premolar or molar, without a crown
    services: [painless-rct-in-nagpur, single-day-rct-in-nagpur]
  root-canal-and-crown:
    name: Root canal with a crown
    price: ₹8,000 to ₹15,000
    note: For one tooth, crown included
    services: [painless-rct-in-nagpur, single-day-rct-in-nagpur, crowns-bridges-in-nagpur]

# For example Cash, UPI or Cards, each on its own line.
waysToPay:
  - No-cost EMI
