export const parts = {
  questions: "Questions patients ask",
  somethingElse: "Something else on your mind?",
  reviews: "What patients say",
  sample: "Sample",
  stars: (rating: number): string => `${rating} out of 5 stars`,
  learnMore: "Learn more",
};

export const pictures = {
  drawing: "Drawing",
  carousel: "carousel",
  previous: "Previous",
  next: "Next",
  position: (place: number, count: number): string => `${place} of ${count}`,
  seeGallery: "See the gallery",
  rooms: "Inside the clinic",
};

export const figures = {
  years: (city: string): string => `years in ${city}`,
  families: "families cared for",
  branches: "branches",
};

export const team = {
  meet: "Meet Our Team",
  meetOne: "Meet Your Dentist",
  profile: (name: string, network: string): string => `${name} on ${network}`,
};

export const branches = {
  bookAt: (branch: string): string => `Book at ${branch}`,
};

export const gallery = {
  clinic: "The clinic",
  team: "The team",
  drawingsNote: "Pictures marked “Drawing” are not photos of the real clinic.",
  viewer: "Picture viewer",
  pages: "Gallery pages",
  page: (number: number): string => `Page ${number}`,
  followOn: (network: string): string => `Follow us on ${network}`,
  submit: "Contact Us to Submit",
  book: "Book Your Appointment",
};

export const plans = {
  recommended: "Recommended",
  usualPrice: "Usual price",
  planPrice: "Plan price",
};

export const legal = {
  lastUpdated: (month: string, year: number): string => `Last Updated: ${month}, ${year}`,
  inShort: "In short",
};
