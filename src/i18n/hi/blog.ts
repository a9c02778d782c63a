// Machine-made Hindi.
import type { Words } from "~/i18n/en";

export const blog: Words["blog"] = {
  searchLabel: "लेख खोजें",
  searchPlaceholder: "लेख खोजें...",
  search: "खोजें",
  category: "विषय",
  allCategories: "सभी विषय",
  searching: "खोज रहे हैं...",
  searchFailed: "खोज पूरी नहीं हुई। इंटरनेट जाँचें और फिर से खोजें।",
  found: (count: number): string => `${count} लेख`,
  treatments: "संबंधित इलाज",
  showAll: "सभी लेख दिखाएँ",
  noneFound: "कोई लेख नहीं मिला",
  tryAdjusting: "दूसरा शब्द लिखकर या दूसरा विषय चुनकर देखें",
  readMore: "आगे पढ़ें",
  pages: "लेखों के पेज",
  pageOf: (page: number, pages: number): string => `${pages} में से पेज ${page}`,
  newer: "नए लेख",
  older: "पुराने लेख",
  date: (day: number, month: string, year: number): string => `${day} ${month} ${year}`,
};

export const article: Words["article"] = {
  back: "सभी लेख देखें",
  readTime: (minutes: number): string => `पढ़ने में ${minutes} मिनट`,
  writtenBy: "लेखक",
  publishedOn: "तारीख",
  updatedOn: "आखिरी बदलाव",
  share: "यह लेख शेयर करें",
  facebook: "Facebook",
  twitter: "Twitter",
  linkedIn: "LinkedIn",
  copyLink: "लिंक कॉपी करें",
  copied: "लिंक कॉपी हो गया!",
  copyYourself: "लिंक अपने आप कॉपी नहीं हुआ। इसे यहाँ से कॉपी करें:",
  related: "इसी विषय के लेख",
  closingHeading: "अपने दाँतों के बारे में कुछ पूछना है?",
  closingText: "लेख से सब कुछ पता नहीं चलता। अपनी सुविधा का समय बताइए, हम जाँच कर लेंगे।",
};
