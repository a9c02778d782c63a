// Machine-made Hindi.
import type { Words } from "~/i18n/en";

export const fees: Words["fees"] = {
  title: "फ़ीस",
  intro: "आपका पक्का खर्च जाँच के बाद ही बताया जा सकता है। इलाज शुरू करने से पहले हम इसे आपसे बात करके तय करते हैं।",
  description: (clinic: string): string => `${clinic} में जाँच और हर इलाज का खर्च, और पैसे देने के तरीके।`,
  consultation: "जाँच",
  waysToPay: "पैसे कैसे दे सकते हैं",
  cost: "खर्च कितना आता है",
  all: "सभी इलाजों की फ़ीस",
  range: (least: string, most: string): string => `${least} से ${most}`,
  from: (least: string): string => `${least} से शुरू`,
  free: "मुफ़्त",
  ask: "हमसे पूछें",
  closing: { heading: "अपने दाँतों का खर्च जानना है?", text: "जाँच के लिए आइए, या फ़ोन करके पूछिए।" },
};

export const dentist: Words["dentist"] = {
  qualifications: "डिग्री",
  registration: "रजिस्ट्रेशन नंबर",
  languages: "भाषाएँ",
  book: "इन डेंटिस्ट की अपॉइंटमेंट लें",
  wanted: (name: string): string => `मुझे इनसे मिलना है: ${name}`,
  description: (name: string, role: string, clinic: string): string => `${clinic} में ${name}, ${role}।`,
};

export const gettingHere: Words["gettingHere"] = {
  heading: "कैसे पहुँचें",
  landmark: "पास की पहचान",
  parking: "पार्किंग",
  access: "लिफ़्ट या रैंप",
  door: (branch: string): string => `${branch} का दरवाज़ा`,
};
