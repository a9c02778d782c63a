export const shell = {
  skipToContent: "Skip to the content",
  mainMenu: "Main",
  menu: "Menu",
  home: "Home",
  services: "Services",
  allServices: "View All Services",
  about: "About",
  clinics: "Clinics",
  gallery: "Gallery",
  blog: "Blog",
  contact: "Contact",
  emergency: "Emergency",
  offers: "Plans and offers",
  privacy: "Privacy Policy",
  terms: "Terms of Service",
  sitemap: "Sitemap",
  alignerBadge: "Invisalign provider",
  quickLinks: "Quick links",
  officeHours: "Office hours (phone)",
  quickContact: "Call, chat or book",
  language: "Language",
  inEnglish: "in English",
  newTab: "opens in a new tab",
  breadcrumb: "You are here",
  sampleNotice: "This is a sample site. Its name, phone number, reviews and drawings are not those of a real clinic.",
  closure: (place: string, when: string, reason: string): string =>
    `${place}: closed ${when}${reason && ` (${reason})`}.`,
  allBranches: "All branches",
  between: (first: string, last: string): string => `${first} to ${last}`,
};

export const categories = {
  "pain-relief": "Pain Relief",
  preventive: "Preventive Care",
  cosmetic: "Cosmetic Dentistry",
  restorative: "Restorative Dentistry",
  pediatric: "Pediatric Dentistry",
  general: "General Dentistry",
};

export const actions = {
  book: "Book",
  bookAppointment: "Book Appointment",
  bookAnAppointment: "Book an Appointment",
  call: "Call",
  callNow: "Call Now",
  callNumber: (phone: string): string => `Call ${phone}`,
  whatsapp: "WhatsApp",
  askOnWhatsapp: "Ask us on WhatsApp",
  contactUs: "Contact Us",
  learnMore: "Learn More",
  directions: "Get Directions",
  viewOnMap: "View on Google Maps",
  mapOf: (place: string): string => `Map of ${place}`,
  mapNotice: "This is a drawing. The real map loads from Google when you ask for it.",
  close: "Close",
  notifications: "Notifications",
};

export const opening = {
  openUntil: (time: string): string => `Open now, until ${time}`,
  opensToday: (time: string): string => `Opens today ${time}`,
  opensOn: (day: string, time: string): string => `Opens ${day} ${time}`,
  closed: "Closed",
};

export const notFound = {
  title: "Page not found",
  heading: "We cannot find that page",
  text: "The address may be mistyped, or the page may have moved. One of these should get you there.",
};

export const trouble = {
  title: "Something went wrong",
  failed: "The fault is ours, not yours. Try again in a moment, or call us.",
  unreadable: "We could not read that request. Go back and try again, or call us.",
  tooLarge: "That was too long for us to take. Go back and shorten it, or call us.",
};

export const hero = {
  toothHurting: "Tooth hurting?",
  since: (year: number): string => `Since ${year}`,
  familyPractice: "family practice",
  fromReviews: (count: string): string => `from ${count}+ public reviews`,
  outOfFive: "out of 5",
  patients: "patients",
};

export const consent = {
  title: "Analytics choice",
  question:
    "May Google Analytics use cookies to count the pages you read here? It never gets what you type. You can change this at the foot of the page.",
  yes: "Allow",
  no: "Do not allow",
};

/** Said instead by a clinic with one branch. */
export const oneBranch = {
  clinics: "Clinic",
  openingHours: "Opening hours",
  placeByPhone: "We keep no regular hours that day, so we will call to arrange your visit.",
  addressNote: "For letters.",
  findBranch: "Find the clinic",
  mustMove: "We are now closed at this time, so please do not come then. Call us to choose another time.",
};

/** Said instead by a clinic with no WhatsApp number. */
export const noWhatsapp = {
  quickContact: "Call or book",
  tooMany: "We have had too many requests from this connection or phone number. Please call us.",
  handOver: "One more step: e-mail it, or call us",
  handOverText: "Nothing has been sent yet. Your answers are ready in an e-mail, so open it and press send.",
  needsScripts: "This form sends once the page has finished loading. You can also call.",
  notChanged: "Nothing was changed. Please call us.",
};
