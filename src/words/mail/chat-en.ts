// WhatsApp drafts from the front desk to a patient. Staff read each one and press send themselves.
// `when` reads like "Wednesday 10 March, 6 PM", and `place` like "Itwari".
export const chatWords = {
  greeting: (name: string, clinic: string): string => `Hello ${name}, this is ${clinic}.`,
  aboutMessage: "Thank you for your message.",
  aboutRequest: "We have your request for a visit. Is this a good time to talk?",
  aboutMove: "You asked for another time for your visit. Is this a good time to talk?",
  noAnswer: "We tried to call about your request for a visit. Please call us, or reply here.",
  confirmed: (when: string, place: string): string => `Your visit is confirmed for ${when}, at our ${place} branch.`,
  reminder: (when: string, place: string): string => `A reminder of your visit on ${when}, at our ${place} branch.`,
  kept: (when: string, place: string): string =>
    `You asked for another time. Your visit stays on ${when}, at our ${place} branch. If that does not suit you, please tell us.`,
  closed: (when: string, place: string): string =>
    `We are sorry: our ${place} branch is closed on ${when}, so we need to move your visit. Which day suits you?`,
  cancelled: "Your visit is cancelled. You are welcome to ask for another time.",
  declined: "We are sorry that we cannot offer the time you asked for. Would another time suit you?",
  missed: "We missed you at your visit. Would you like another time?",
  attended: "Thank you for your visit.",
  privateLink: (link: string): string => `Details, directions and changes: ${link}`,
};

export type ChatWords = typeof chatWords;
