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
  description: (clinic: string): string => `${clinic} की साइट का कोई भी पेज खोजें: इलाज, लेख, पता और अपॉइंटमेंट।`,
  main: "मुख्य पेज",
  booking: "अपॉइंटमेंट",
  general: "दाँतों के आम इलाज",
  cosmetic: "दाँतों की सुंदरता और मरम्मत",
  posts: "लेख",
  morePosts: (count: number): string => `... और ${count} लेख`,
  legal: "नियम और शर्तें",
};

export const reach: Words["reach"] = {
  closedNow: "क्लिनिक अभी बंद है",
  unanswered: "अभी कोई फ़ोन नहीं उठाएगा",
  answeredUntil: (time: string): string => `${time} तक फ़ोन कर सकते हैं`,
  elsewhere: "क्लिनिक बंद हो, तो पास के खुले डेंटल क्लिनिक या अस्पताल जाएँ।",
};

export const standardAdvice: Words["standardAdvice"] = {
  whileClosed: {
    heading: "क्लिनिक बंद हो तो",
    emergency: {
      signs: "साँस लेने या निगलने में तकलीफ़, आँख या गर्दन तक सूजन, या बहुत खून",
      action: "अभी 112 पर फ़ोन करें या अस्पताल जाएँ।",
    },
    urgent: { signs: "चोट से दाँत निकला, सूजन या बुखार", action: "इंतज़ार न करें। पास के खुले डेंटल क्लिनिक या अस्पताल जाएँ।" },
    pain: {
      signs: "दाँत में दर्द",
      action:
        "पैरासिटामोल या आइबुप्रोफ़ेन से आराम मिल सकता है। पैकेट पर लिखे तरीके से लें। गर्भावस्था, खून पतला करने की दवा, दमा, अल्सर, किडनी या लिवर की बीमारी में पहले डॉक्टर से पूछें। 16 साल से छोटों को एस्पिरिन न दें।",
    },
  },
  swelling: {
    title: "मसूड़े या चेहरे पर सूजन हो तो",
    steps: [
      "साँस लेने, निगलने या बोलने में तकलीफ़ हो, तो 112 पर फ़ोन करें या अस्पताल जाएँ।",
      "सूजन आँख या गर्दन तक पहुँचे, तब भी यही करें।",
      "कोई और सूजन हो तो आज ही डेंटिस्ट को दिखाएँ। बुखार हो तो उन्हें बताएँ।",
      "क्लिनिक बंद हो, तो पास के खुले डेंटल क्लिनिक या अस्पताल जाएँ।",
    ],
    warning: "घरेलू नुस्खों से इन्फ़ेक्शन ठीक नहीं होता। मसूड़े पर गोली या तंबाकू दबाकर न रखें।",
  },
};
