// Machine-made Marathi.
import type { Words } from "~/i18n/en";

export const fees: Words["fees"] = {
  title: "फी",
  intro: "तुमचा नेमका खर्च तपासणीनंतरच सांगता येतो. उपचार सुरू करण्याआधी तो तुमच्याशी बोलून ठरवतो.",
  description: (clinic: string): string => `${clinic} येथे तपासणी आणि उपचारांचा खर्च, आणि पैसे भरण्याचे मार्ग.`,
  consultation: "तपासणी",
  waysToPay: "पैसे कसे भरता येतील",
  cost: "खर्च किती येतो",
  all: "सगळ्या उपचारांची फी",
  range: (least: string, most: string): string => `${least} ते ${most}`,
  from: (least: string): string => `${least} पासून`,
  free: "मोफत",
  ask: "आम्हाला विचारा",
  closing: { heading: "तुमच्या दातांचा खर्च जाणून घ्यायचा आहे?", text: "तपासणीला या, किंवा फोन करून विचारा." },
};

export const dentist: Words["dentist"] = {
  qualifications: "शिक्षण",
  registration: "नोंदणी नंबर",
  languages: "भाषा",
  book: "या डेंटिस्टची अपॉइंटमेंट घ्या",
  wanted: (name: string): string => `मला यांना भेटायचे आहे: ${name}`,
  description: (name: string, role: string, clinic: string): string => `${clinic} येथे ${name}, ${role}.`,
};

export const gettingHere: Words["gettingHere"] = {
  heading: "कसे याल",
  landmark: "जवळची खूण",
  parking: "पार्किंग",
  access: "लिफ्ट किंवा रॅम्प",
  door: (branch: string): string => `${branch} येथील प्रवेशद्वार`,
};
