// Machine-made Hindi.
import type { Words } from "~/i18n/en";

export const shell: Words["shell"] = {
  skipToContent: "सीधे जानकारी पर जाएँ",
  mainMenu: "मुख्य",
  menu: "मेन्यू",
  home: "होम",
  services: "इलाज",
  allServices: "सभी इलाज देखें",
  about: "हमारे बारे में",
  clinics: "ब्रांच",
  gallery: "गैलरी",
  blog: "लेख",
  contact: "संपर्क",
  emergency: "इमरजेंसी",
  offers: "प्लान और ऑफ़र",
  privacy: "प्राइवेसी पॉलिसी",
  terms: "नियम और शर्तें",
  sitemap: "सभी पेज",
  alignerBadge: "Invisalign इलाज",
  quickLinks: "ज़रूरी पेज",
  officeHours: "फ़ोन करने का समय",
  quickContact: "फ़ोन, मैसेज या अपॉइंटमेंट",
  language: "भाषा",
  inEnglish: "अंग्रेज़ी में",
  newTab: "नए टैब में खुलता है",
  breadcrumb: "आप यहाँ हैं",
  sampleNotice: "यह नमूना साइट है। इसका नाम, फ़ोन नंबर, रिव्यू और चित्र किसी असली क्लिनिक के नहीं हैं।",
  closure: (place: string, when: string, reason: string): string => `${place}: ${when} बंद${reason && ` (${reason})`}।`,
  allBranches: "सभी ब्रांच",
  between: (first: string, last: string): string => `${first} से ${last} तक`,
};

export const categories: Words["categories"] = {
  "pain-relief": "दर्द का इलाज",
  preventive: "दाँतों की देखभाल",
  cosmetic: "सुंदर दाँतों के लिए",
  restorative: "दाँतों की मरम्मत",
  pediatric: "बच्चों के दाँत",
  general: "आम इलाज",
};

export const actions: Words["actions"] = {
  book: "बुकिंग",
  bookAppointment: "अपॉइंटमेंट लें",
  bookAnAppointment: "अपॉइंटमेंट लें",
  call: "फ़ोन",
  callNow: "अभी फ़ोन करें",
  callNumber: (phone: string): string => `फ़ोन ${phone}`,
  whatsapp: "WhatsApp",
  askOnWhatsapp: "WhatsApp पर पूछें",
  contactUs: "संपर्क करें",
  learnMore: "और जानें",
  directions: "रास्ता देखें",
  viewOnMap: "Google Maps पर देखें",
  mapOf: (place: string): string => `${place} का नक्शा`,
  mapNotice: "यह चित्र है। आपके बटन दबाने पर ही Google से असली नक्शा खुलता है।",
  close: "बंद करें",
  notifications: "सूचनाएँ",
};

export const opening: Words["opening"] = {
  openUntil: (time: string): string => `अभी खुला है, ${time} तक`,
  opensToday: (time: string): string => `आज ${time} खुलेगा`,
  opensOn: (day: string, time: string): string => `${day} को ${time} खुलेगा`,
  closed: "बंद",
};

export const notFound: Words["notFound"] = {
  title: "पेज नहीं मिला",
  heading: "यह पेज नहीं मिल रहा",
  text: "हो सकता है लिंक गलत हो या पेज कहीं और चला गया हो। नीचे से कोई पेज खोलकर देखें।",
};

export const trouble: Words["trouble"] = {
  title: "कुछ दिक्कत आई",
  failed: "गलती हमारी है, आपकी नहीं। थोड़ी देर में फिर कोशिश करें या हमें फ़ोन करें।",
  unreadable: "आपने जो भेजा, उसे हम पढ़ नहीं पाए। पीछे जाकर फिर कोशिश करें या हमें फ़ोन करें।",
  tooLarge: "यह बहुत लंबा है। पीछे जाकर इसे छोटा करें या हमें फ़ोन करें।",
};

export const hero: Words["hero"] = {
  toothHurting: "दाँत में दर्द है?",
  since: (year: number): string => `${year} से`,
  familyPractice: "परिवार का क्लिनिक",
  fromReviews: (count: string): string => `${count}+ पब्लिक रिव्यू से`,
  outOfFive: "(5 में से)",
  patients: "मरीज़",
};

export const consent: Words["consent"] = {
  title: "Google Analytics की इजाज़त",
  question:
    "आप यहाँ जो पेज पढ़ते हैं, उन्हें गिनने के लिए क्या Google Analytics कुकीज़ इस्तेमाल कर सकता है? आप जो टाइप करते हैं, वह उसे कभी नहीं मिलता। इसे आप पेज में सबसे नीचे बदल सकते हैं।",
  yes: "इजाज़त है",
  no: "इजाज़त नहीं है",
};

export const oneBranch: Words["oneBranch"] = {
  clinics: "क्लिनिक",
  openingHours: "क्लिनिक का समय",
  placeByPhone: "उस दिन क्लिनिक रोज़ की तरह नहीं खुलता। अपॉइंटमेंट तय करने के लिए हम फ़ोन करेंगे।",
  addressNote: "यह पता चिट्ठियों के लिए है।",
  findBranch: "क्लिनिक कहाँ है",
  mustMove: "इस समय अब क्लिनिक बंद रहेगा, इसलिए तब न आएँ। दूसरा समय तय करने के लिए हमें फ़ोन करें।",
};

export const noWhatsapp: Words["noWhatsapp"] = {
  quickContact: "फ़ोन करें या अपॉइंटमेंट लें",
  tooMany: "इस इंटरनेट कनेक्शन या फ़ोन नंबर से बहुत ज़्यादा रिक्वेस्ट आई हैं। हमें फ़ोन करें।",
  handOver: "बस एक काम और: इसे ईमेल से भेजें या फ़ोन करें",
  handOverText: "अभी कुछ नहीं भेजा गया है। आपकी जानकारी का ईमेल तैयार है। उसे खोलें और भेज दें।",
  needsScripts: "पेज पूरा खुलने के बाद यह फ़ॉर्म भेजा जा सकेगा। आप फ़ोन भी कर सकते हैं।",
  notChanged: "कुछ नहीं बदला है। हमें फ़ोन करें।",
};
