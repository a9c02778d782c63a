// Machine-made Marathi. `when` reads like "बुधवार 10 मार्च, संध्याकाळी 6".
import type { ChatWords } from "./chat-en";

export const chatWords: ChatWords = {
  greeting: (name: string, clinic: string): string => `नमस्कार ${name}, हा मेसेज ${clinic} कडून आहे.`,
  aboutMessage: "तुमच्या मेसेजबद्दल धन्यवाद.",
  aboutRequest: "अपॉइंटमेंटसाठी तुमची विनंती मिळाली. आत्ता बोलता येईल का?",
  aboutMove: "तुम्ही अपॉइंटमेंटसाठी दुसरी वेळ मागितली आहे. आत्ता बोलता येईल का?",
  noAnswer: "तुमच्या अपॉइंटमेंटसाठी आम्ही फोन केला होता. आम्हाला फोन करा किंवा इथेच उत्तर द्या.",
  confirmed: (when: string, place: string): string => `तुमची अपॉइंटमेंट पक्की झाली आहे: ${when} वाजता, आमच्या ${place} शाखेत.`,
  reminder: (when: string, place: string): string => `आठवणीसाठी: तुमची अपॉइंटमेंट ${when} वाजता, आमच्या ${place} शाखेत आहे.`,
  kept: (when: string, place: string): string =>
    `तुम्ही दुसरी वेळ मागितली होती. तुमची अपॉइंटमेंट ${when} वाजताच, आमच्या ${place} शाखेत राहील. ती सोयीची नसेल तर आम्हाला कळवा.`,
  closed: (when: string, place: string): string =>
    `माफ करा, ${when} वाजता आमची ${place} शाखा बंद आहे, म्हणून तुमची अपॉइंटमेंट बदलावी लागेल. तुम्हाला कोणता दिवस सोयीचा आहे?`,
  cancelled: "तुमची अपॉइंटमेंट रद्द झाली आहे. तुम्ही दुसरी वेळ मागू शकता.",
  declined: "माफ करा, तुम्ही मागितलेली वेळ देता येत नाही. दुसरी वेळ चालेल का?",
  missed: "अपॉइंटमेंटच्या वेळी तुमची भेट झाली नाही. दुसरी वेळ हवी आहे का?",
  attended: "दवाखान्यात आल्याबद्दल धन्यवाद.",
  privateLink: (link: string): string => `माहिती, रस्ता आणि बदलांसाठी: ${link}`,
};
