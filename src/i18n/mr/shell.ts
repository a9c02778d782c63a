// Machine-made Marathi.
import type { Words } from "~/i18n/en";

export const shell: Words["shell"] = {
  skipToContent: "थेट मजकुराकडे जा",
  mainMenu: "मुख्य",
  menu: "मेनू",
  home: "मुख्य पान",
  services: "उपचार",
  allServices: "सर्व उपचार पाहा",
  about: "आमच्याबद्दल",
  clinics: "शाखा",
  gallery: "गॅलरी",
  blog: "लेख",
  contact: "संपर्क",
  emergency: "इमर्जन्सी",
  offers: "प्लॅन आणि ऑफर",
  privacy: "प्रायव्हसी पॉलिसी",
  terms: "नियम आणि अटी",
  sitemap: "सर्व पाने",
  alignerBadge: "Invisalign उपचार",
  quickLinks: "महत्त्वाची पाने",
  officeHours: "फोन करण्याची वेळ",
  quickContact: "फोन, मेसेज किंवा अपॉइंटमेंट",
  language: "भाषा",
  inEnglish: "इंग्रजीत",
  newTab: "नव्या टॅबमध्ये उघडते",
  breadcrumb: "तुम्ही इथे आहात",
  sampleNotice: "ही नमुना साइट आहे. इथले नाव, फोन नंबर, अभिप्राय आणि चित्रे खऱ्या दवाखान्याची नाहीत.",
  closure: (place: string, when: string, reason: string): string => `${place}: ${when} बंद${reason && ` (${reason})`}.`,
  allBranches: "सर्व शाखा",
  between: (first: string, last: string): string => `${first} ते ${last}`,
};

export const categories: Words["categories"] = {
  "pain-relief": "दुखण्यावर उपचार",
  preventive: "दातांची निगा",
  cosmetic: "सुंदर दातांसाठी",
  restorative: "दातांची दुरुस्ती",
  pediatric: "मुलांचे दात",
  general: "नेहमीचे उपचार",
};

export const actions: Words["actions"] = {
  book: "वेळ घ्या",
  bookAppointment: "अपॉइंटमेंट घ्या",
  bookAnAppointment: "अपॉइंटमेंट घ्या",
  call: "फोन",
  callNow: "आत्ता फोन करा",
  callNumber: (phone: string): string => `फोन ${phone}`,
  whatsapp: "WhatsApp",
  askOnWhatsapp: "WhatsApp वर विचारा",
  contactUs: "संपर्क करा",
  learnMore: "आणखी माहिती",
  directions: "रस्ता पाहा",
  viewOnMap: "Google Maps वर पाहा",
  mapOf: (place: string): string => `नकाशा: ${place}`,
  mapNotice: "हे चित्र आहे. तुम्ही बटण दाबल्यावरच Google वरून खरा नकाशा उघडतो.",
  close: "बंद करा",
  notifications: "सूचना",
};

export const opening: Words["opening"] = {
  openUntil: (time: string): string => `आत्ता सुरू, ${time} पर्यंत`,
  opensToday: (time: string): string => `आज ${time} वाजता उघडेल`,
  opensOn: (day: string, time: string): string => `${day}, ${time} वाजता उघडेल`,
  closed: "बंद",
};

export const notFound: Words["notFound"] = {
  title: "पान सापडले नाही",
  heading: "हे पान सापडत नाही",
  text: "लिंक चुकली असेल किंवा पान दुसरीकडे गेले असेल. खालच्यापैकी एखादे पान उघडून पाहा.",
};

export const trouble: Words["trouble"] = {
  title: "काहीतरी अडचण आली",
  failed: "चूक आमची आहे, तुमची नाही. थोड्या वेळाने पुन्हा प्रयत्न करा किंवा आम्हाला फोन करा.",
  unreadable: "तुम्ही पाठवलेले आम्हाला वाचता आले नाही. मागे जाऊन पुन्हा प्रयत्न करा किंवा आम्हाला फोन करा.",
  tooLarge: "मजकूर खूप मोठा आहे. मागे जाऊन तो कमी करा किंवा आम्हाला फोन करा.",
};

export const hero: Words["hero"] = {
  toothHurting: "दात दुखतोय?",
  since: (year: number): string => `${year} पासून`,
  familyPractice: "कुटुंबाचा दवाखाना",
  fromReviews: (count: string): string => `${count}+ जाहीर अभिप्रायांवरून`,
  outOfFive: "(5 पैकी)",
  patients: "पेशंट",
};

export const consent: Words["consent"] = {
  title: "Google Analytics साठी परवानगी",
  question:
    "तुम्ही इथे वाचलेली पाने मोजायला Google Analytics ने कुकीज वापरल्या तर चालेल का? तुम्ही जे टाइप करता ते त्याला कधीही मिळत नाही. ही निवड पानाच्या तळाशी बदलता येते.",
  yes: "चालेल",
  no: "नको",
};

export const oneBranch: Words["oneBranch"] = {
  clinics: "दवाखाना",
  openingHours: "दवाखान्याची वेळ",
  placeByPhone: "त्या दिवशी दवाखाना नेहमीसारखा उघडत नाही. अपॉइंटमेंट ठरवायला आम्ही फोन करू.",
  addressNote: "हा पत्ता पत्रांसाठी आहे.",
  findBranch: "दवाखाना कुठे आहे",
  mustMove: "या वेळी आता दवाखाना बंद असणार आहे, म्हणून तेव्हा येऊ नका. दुसरी वेळ ठरवायला आम्हाला फोन करा.",
};

export const noWhatsapp: Words["noWhatsapp"] = {
  quickContact: "फोन करा किंवा अपॉइंटमेंट घ्या",
  tooMany: "या इंटरनेट कनेक्शनवरून किंवा फोन नंबरवरून खूप विनंत्या आल्या आहेत. आम्हाला फोन करा.",
  handOver: "आता एकच काम: हे ईमेलने पाठवा किंवा फोन करा",
  handOverText: "अजून काहीही पाठवलेले नाही. तुमच्या माहितीचा ईमेल तयार आहे. तो उघडा आणि पाठवा.",
  needsScripts: "पान पूर्ण उघडल्यावर हा फॉर्म पाठवता येईल. तुम्ही फोन सुद्धा करू शकता.",
  notChanged: "काहीही बदललेले नाही. आम्हाला फोन करा.",
};
