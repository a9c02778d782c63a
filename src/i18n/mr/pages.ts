// Machine-made Marathi.
import type { Words } from "~/i18n/en";

export const parts: Words["parts"] = {
  questions: "पेशंट नेहमी विचारतात",
  somethingElse: "आणखी काही विचारायचे आहे?",
  reviews: "पेशंट काय म्हणतात",
  sample: "नमुना",
  stars: (rating: number): string => `5 पैकी ${rating} स्टार`,
  learnMore: "आणखी माहिती",
};

export const pictures: Words["pictures"] = {
  drawing: "चित्र",
  carousel: "सरकती यादी",
  previous: "मागे",
  next: "पुढे",
  position: (place: number, count: number): string => `${count} पैकी ${place}`,
  seeGallery: "गॅलरी पाहा",
  rooms: "दवाखान्याच्या आत",
};

export const figures: Words["figures"] = {
  years: (city: string): string => `वर्षांपासून ${city} येथे`,
  families: "कुटुंबांवर उपचार",
  branches: "शाखा",
};

export const team: Words["team"] = {
  meet: "आमच्या डॉक्टरांना भेटा",
  meetOne: "तुमच्या डेंटिस्टना भेटा",
  profile: (name: string, network: string): string => `${network} वर ${name}`,
};

export const branches: Words["branches"] = {
  bookAt: (branch: string): string => `${branch} येथे वेळ घ्या`,
};

export const gallery: Words["gallery"] = {
  clinic: "दवाखाना",
  team: "आमची टीम",
  drawingsNote: "ज्यांवर “चित्र” लिहिले आहे, ते खऱ्या दवाखान्याचे फोटो नाहीत.",
  viewer: "मोठा फोटो",
  pages: "गॅलरीची पाने",
  page: (number: number): string => `पान ${number}`,
  followOn: (network: string): string => `${network} वर फॉलो करा`,
  submit: "फोटो पाठवायला संपर्क करा",
  book: "अपॉइंटमेंट घ्या",
};

export const plans: Words["plans"] = {
  recommended: "आम्ही सुचवतो",
  usualPrice: "नेहमीची किंमत",
  planPrice: "प्लॅनमधली किंमत",
};

export const legal: Words["legal"] = {
  lastUpdated: (month: string, year: number): string => `शेवटचा बदल: ${month} ${year}`,
  inShort: "थोडक्यात",
};
