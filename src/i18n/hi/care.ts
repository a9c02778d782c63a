// Machine-made Hindi.
import type { Words } from "~/i18n/en";

export const serviceFilter: Words["serviceFilter"] = {
  legend: "प्रकार के हिसाब से इलाज देखें",
  names: {
    all: "सभी इलाज",
    "pain-relief": "दर्द का इलाज",
    preventive: "दाँतों की देखभाल",
    cosmetic: "सुंदर दाँत",
    restorative: "दाँतों की मरम्मत",
    pediatric: "बच्चों के लिए",
    general: "आम इलाज",
  },
  empty: "इस प्रकार में कोई इलाज नहीं है।",
  showing: (count: number): string => `${count} इलाज दिखा रहे हैं`,
};

export const treatment: Words["treatment"] = {
  steps: "इलाज कैसे होता है",
  duration: "कितना समय लगता है",
  risks: "सीमाएँ और जोखिम",
  aftercare: "बाद की देखभाल",
  urgentHelp: "फ़र्स्ट एड और तुरंत मदद",
  generalAdvice: "यह आम जानकारी है। आपको कौन-सा इलाज चाहिए, यह डेंटिस्ट जाँच के बाद ही बता सकते हैं।",
  others: "दूसरे इलाज",
};

export const sitemap: Words["sitemap"] = {
  intro: "इस साइट के सभी पेज, एक ही जगह।",
  description: (clinic: string): string => `${clinic} की साइट का कोई भी पेज खोजें: इलाज, लेख, ब्रांच और अपॉइंटमेंट।`,
  main: "मुख्य पेज",
  booking: "अपॉइंटमेंट",
  general: "दाँतों के आम इलाज",
  cosmetic: "दाँतों की सुंदरता और मरम्मत",
  posts: "लेख",
  morePosts: (count: number): string => `... और ${count} लेख`,
  legal: "नियम और शर्तें",
};
