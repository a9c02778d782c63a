// Machine-made Hindi. `when` reads like "बुधवार 10 मार्च, शाम 6 बजे".
import type { ChatWords } from "./chat-en";

export const chatWords: ChatWords = {
  greeting: (name: string, clinic: string): string => `नमस्ते ${name}, यह मैसेज ${clinic} की ओर से है।`,
  aboutMessage: "आपके मैसेज के लिए धन्यवाद।",
  aboutRequest: "अपॉइंटमेंट के लिए आपकी रिक्वेस्ट मिल गई है। क्या अभी बात हो सकती है?",
  aboutMove: "आपने अपॉइंटमेंट के लिए दूसरा समय माँगा है। क्या अभी बात हो सकती है?",
  noAnswer: "आपकी अपॉइंटमेंट के लिए हमने फ़ोन किया था। हमें फ़ोन करें या यहीं जवाब दें।",
  confirmed: (when: string, place: string): string => `आपकी अपॉइंटमेंट पक्की हो गई है: ${when}, हमारी ${place} ब्रांच में।`,
  reminder: (when: string, place: string): string => `याद दिला दें: आपकी अपॉइंटमेंट ${when}, हमारी ${place} ब्रांच में है।`,
  kept: (when: string, place: string): string =>
    `आपने दूसरा समय माँगा था। आपकी अपॉइंटमेंट ${when} ही, हमारी ${place} ब्रांच में रहेगी। यह ठीक न हो तो हमें बताएँ।`,
  closed: (when: string, place: string): string =>
    `माफ़ कीजिए, ${when} हमारी ${place} ब्रांच बंद है, इसलिए आपकी अपॉइंटमेंट बदलनी होगी। आपके लिए कौन-सा दिन ठीक रहेगा?`,
  cancelled: "आपकी अपॉइंटमेंट कैंसल हो गई है। आप दूसरा समय माँग सकते हैं।",
  declined: "माफ़ कीजिए, आपका माँगा हुआ समय हम नहीं दे पा रहे। क्या दूसरा समय चलेगा?",
  missed: "अपॉइंटमेंट के समय आपसे मुलाकात नहीं हो पाई। क्या आपको दूसरा समय चाहिए?",
  attended: "क्लिनिक आने के लिए धन्यवाद।",
  privateLink: (link: string): string => `जानकारी, रास्ते और बदलाव के लिए: ${link}`,
};
