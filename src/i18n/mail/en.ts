// Mail to patients. `when` reads like "Wednesday 10 March 2027, 6 PM".

export const mailWords = {
  greeting: (name: string): string => (name ? `Dear ${name},` : "Hello,"),
  received: {
    subject: "Appointment request received, not yet confirmed",
    heading: "We have your request",
    text: "Your request is received, but not yet confirmed. We will call or e-mail within 24 hours to fix the time.",
  },
  messageReceived: {
    subject: "We have your message",
    heading: "Thank you for writing",
    text: "Your message has reached us. We will answer within 24 hours.",
  },
  confirmed: {
    subject: (when: string): string => `Confirmed: your visit on ${when}`,
    heading: "Your visit is confirmed",
    text: "We look forward to seeing you. Please bring any X-rays and a list of the medicines you take.",
  },
  moved: {
    subject: (when: string): string => `Changed: your visit is now on ${when}`,
    heading: "Your visit has changed",
    text: "Here are the new time and place. If they do not suit you, please tell us.",
  },
  kept: {
    subject: (when: string): string => `Unchanged: your visit stays on ${when}`,
    heading: "Your visit stays as it was",
    text: "We have seen your wish for another time, and your visit stays as booked. If that does not suit you, please call us.",
  },
  reminder: {
    subject: (when: string): string => `Reminder: your visit on ${when}`,
    heading: "We will see you soon",
    text: "This is a reminder of your visit. If you cannot come, please tell us as soon as you can.",
  },
  cancelled: {
    subject: "Your visit is cancelled",
    heading: "Your visit is cancelled",
    text: "Nothing is booked for this request now. You are welcome to ask for another time.",
  },
  declined: {
    subject: "We could not book your visit",
    heading: "We could not book this visit",
    text: "We are sorry that we cannot offer what you asked for. Please call us, or ask for another time.",
  },
  address: "Address",
  seeRequest: "See or change this request",
  seeVisit: "See, move or cancel this visit",
  bookAgain: "Ask for another time",
  notice: "Please give us 24 hours' notice to move or cancel a visit.",
  inPain: "If you are in pain, please call us and do not wait for our answer.",
  privateLink: "The link in this mail is yours alone: whoever has it can see and change the request.",
  notYou: "If you did not ask for this, you can ignore this mail.",
  recall: {
    subject: "A dental check-up is due",
    heading: "Time for a check-up",
    text: (name: string): string => `A check-up is due for ${name}. Ask for a time below, or call us.`,
    why: "You get this because you agreed to an e-mail when a check-up is due.",
  },
  "family-changed": {
    subject: "Changed: a visit in your family's booking",
    heading: "Your family's booking has changed",
    text: "Here is how each person's visit stands now. If that does not suit you, please tell us.",
  },
};

export type MailWords = typeof mailWords;

// WhatsApp drafts from the front desk to a patient. Staff read each one and press send themselves.
// `when` reads like "Wednesday 10 March, 6 PM", and `place` is one of the four phrases for a branch or the clinic.
export const chatWords = {
  greeting: (name: string, clinic: string): string => `Hello ${name}, this is ${clinic}.`,
  aboutMessage: "Thank you for your message.",
  aboutRequest: "We have your request for a visit. Is this a good time to talk?",
  aboutMove: "You asked for another time for your visit. Is this a good time to talk?",
  noAnswer: "We tried to call about your request for a visit. Please call us, or reply here.",
  atBranch: (name: string): string => `at our ${name} branch`,
  ourBranch: (name: string): string => `our ${name} branch`,
  atClinic: "at our clinic",
  ourClinic: "our clinic",
  confirmed: (when: string, place: string): string => `Your visit is confirmed for ${when}, ${place}.`,
  reminder: (when: string, place: string): string => `A reminder of your visit on ${when}, ${place}.`,
  kept: (when: string, place: string): string =>
    `You asked for another time. Your visit stays on ${when}, ${place}. If that does not suit you, please tell us.`,
  closed: (when: string, place: string): string =>
    `We are sorry: ${place} is closed on ${when}, so we need to move your visit. Which day suits you?`,
  cancelled: "Your visit is cancelled. You are welcome to ask for another time.",
  declined: "We are sorry that we cannot offer the time you asked for. Would another time suit you?",
  missed: "We missed you at your visit. Would you like another time?",
  attended: "Thank you for your visit.",
  privateLink: (link: string): string => `Details, directions and changes: ${link}`,
  due: {
    recall: (name: string): string => `A check-up is due for ${name}.`,
    sitting: (name: string): string => `The next sitting for ${name} is not booked yet.`,
    "no-show": (name: string): string => `We missed ${name} at the last visit. Would another time suit?`,
    earlier: (name: string, when: string): string =>
      `An earlier time has come free for ${name}: ${when}. Reply here if you would like it.`,
  },
  bookHere: (link: string): string => `Reply here, or ask for a time: ${link}`,
  othersStand: (name: string): string => `The visit for ${name} is cancelled.`,
};

export type ChatWords = typeof chatWords;
