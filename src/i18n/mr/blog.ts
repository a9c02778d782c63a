// Machine-made Marathi.
import type { Words } from "~/i18n/en";

export const blog: Words["blog"] = {
  searchLabel: "लेख शोधा",
  searchPlaceholder: "लेख शोधा...",
  search: "शोधा",
  category: "विषय",
  allCategories: "सर्व विषय",
  searching: "शोधत आहोत...",
  searchFailed: "शोध पूर्ण झाला नाही. इंटरनेट तपासा आणि पुन्हा शोधा.",
  found: (count: number): string => `${count} लेख`,
  treatments: "संबंधित उपचार",
  showAll: "सर्व लेख दाखवा",
  noneFound: "एकही लेख सापडला नाही",
  tryAdjusting: "दुसरा शब्द लिहून किंवा दुसरा विषय निवडून पाहा",
  readMore: "पुढे वाचा",
  pages: "लेखांची पाने",
  pageOf: (page: number, pages: number): string => `${pages} पैकी पान ${page}`,
  newer: "नवे लेख",
  older: "जुने लेख",
  date: (day: number, month: string, year: number): string => `${day} ${month} ${year}`,
};

export const article: Words["article"] = {
  back: "सर्व लेख पाहा",
  readTime: (minutes: number): string => `वाचायला ${minutes} ${minutes === 1 ? "मिनिट" : "मिनिटे"}`,
  writtenBy: "लेखक",
  publishedOn: "तारीख",
  updatedOn: "शेवटचा बदल",
  share: "हा लेख शेअर करा",
  facebook: "Facebook",
  twitter: "Twitter",
  linkedIn: "LinkedIn",
  copyLink: "लिंक कॉपी करा",
  copied: "लिंक कॉपी झाली!",
  copyYourself: "लिंक आपोआप कॉपी झाली नाही. ती इथून कॉपी करा:",
  related: "याच विषयावरचे लेख",
  closingHeading: "तुमच्या दातांबद्दल काही विचारायचे आहे?",
  closingText: "लेखातून सगळेच कळत नाही. सोयीची वेळ सांगा, आम्ही तपासून पाहू.",
};
