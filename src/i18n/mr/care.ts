// Machine-made Marathi.
import type { Words } from "~/i18n/en";

export const serviceFilter: Words["serviceFilter"] = {
  legend: "प्रकारानुसार उपचार पाहा",
  names: {
    all: "सर्व उपचार",
    "pain-relief": "दुखण्यावर उपचार",
    preventive: "दातांची निगा",
    cosmetic: "सुंदर दात",
    restorative: "दातांची दुरुस्ती",
    pediatric: "मुलांसाठी",
    general: "नेहमीचे उपचार",
  },
  empty: "या प्रकारात एकही उपचार नाही.",
  showing: (count: number): string => `${count} उपचार दाखवत आहोत`,
};

export const treatment: Words["treatment"] = {
  steps: "उपचार कसा होतो",
  duration: "किती वेळ लागतो",
  risks: "मर्यादा आणि धोके",
  aftercare: "नंतर घ्यायची काळजी",
  urgentHelp: "प्रथमोपचार आणि तातडीची मदत",
  generalAdvice: "ही सर्वसाधारण माहिती आहे. तुम्हाला कोणता उपचार हवा, हे डेंटिस्ट तपासल्यावरच सांगू शकतात.",
  others: "इतर उपचार",
};

export const sitemap: Words["sitemap"] = {
  intro: "या साइटची सगळी पाने, एकाच ठिकाणी.",
  description: (clinic: string): string => `${clinic} च्या साइटवरचे कोणतेही पान शोधा: उपचार, लेख, शाखा आणि अपॉइंटमेंट.`,
  main: "मुख्य पाने",
  booking: "अपॉइंटमेंट",
  general: "दातांचे नेहमीचे उपचार",
  cosmetic: "दातांचे सौंदर्य आणि दुरुस्ती",
  posts: "लेख",
  morePosts: (count: number): string => `... आणि आणखी ${count} लेख`,
  legal: "नियम आणि अटी",
};
