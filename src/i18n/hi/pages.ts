// Machine-made Hindi.
import type { Words } from "~/i18n/en";

export const parts: Words["parts"] = {
  questions: "मरीज़ अक्सर पूछते हैं",
  somethingElse: "कुछ और पूछना है?",
  reviews: "मरीज़ क्या कहते हैं",
  sample: "नमूना",
  stars: (rating: number): string => `5 में से ${rating} स्टार`,
  learnMore: "और जानें",
};

export const pictures: Words["pictures"] = {
  drawing: "चित्र",
  carousel: "सरकने वाली लिस्ट",
  previous: "पीछे",
  next: "आगे",
  position: (place: number, count: number): string => `${count} में से ${place}`,
  seeGallery: "गैलरी देखें",
  rooms: "क्लिनिक के अंदर",
};

export const figures: Words["figures"] = {
  years: (city: string): string => `साल से ${city} में`,
  families: "परिवारों का इलाज",
  branches: "ब्रांच",
};

export const team: Words["team"] = {
  meet: "हमारे डॉक्टरों से मिलें",
  meetOne: "अपने डेंटिस्ट से मिलें",
  profile: (name: string, network: string): string => `${network} पर ${name}`,
};

export const branches: Words["branches"] = {
  bookAt: (branch: string): string => `${branch} में समय लें`,
};

export const gallery: Words["gallery"] = {
  clinic: "क्लिनिक",
  team: "हमारी टीम",
  drawingsNote: "जिन पर “चित्र” लिखा है, वे असली क्लिनिक के फ़ोटो नहीं हैं।",
  viewer: "बड़ा फ़ोटो",
  pages: "गैलरी के पेज",
  page: (number: number): string => `पेज ${number}`,
  followOn: (network: string): string => `${network} पर फ़ॉलो करें`,
  submit: "फ़ोटो भेजने के लिए संपर्क करें",
  book: "अपॉइंटमेंट लें",
};

export const plans: Words["plans"] = {
  recommended: "हमारा सुझाव",
  usualPrice: "आम कीमत",
  planPrice: "प्लान में कीमत",
};

export const legal: Words["legal"] = {
  lastUpdated: (month: string, year: number): string => `आखिरी बदलाव: ${month} ${year}`,
  inShort: "थोड़े शब्दों में",
};
