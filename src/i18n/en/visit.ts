// The patient's private page.
export const visit = {
  title: "Your visit",
  privateLink: "This page is yours alone: whoever has its link can see and change the request.",
  waiting: {
    heading: "We have your request",
    text: "This visit is not confirmed yet. We will call or e-mail within 24 hours of your request.",
  },
  overdue: {
    heading: "Sorry, we have not answered yet",
    text: "This visit is not confirmed, and our answer is late. Please call us.",
  },
  lapsed: {
    heading: "The time you asked for has passed",
    text: "We are sorry that no visit was booked in time. Please ask for another day, or call us.",
  },
  unreached: {
    heading: "We tried to reach you",
    text: "This visit is not confirmed yet. We will try again, or you can call us.",
  },
  confirmed: {
    heading: "Your visit is confirmed",
    text: "Please bring any X-rays and a list of the medicines you take.",
  },
  mustMove: {
    heading: "This visit has to be moved",
    text: "The branch is now closed at this time, so please do not come then. Call us to choose another time.",
  },
  past: { heading: "This visit has passed", text: "You are welcome to ask for another." },
  cancelled: { heading: "This visit is cancelled", text: "Nothing is booked now. You are welcome to ask again." },
  declined: { heading: "We could not book this visit", text: "Please call us, or ask for another time." },
  unknown: {
    heading: "We cannot find that request",
    text: "The link may be incomplete, or the request may have been erased. Please call us.",
  },
  bookedTime: "Time",
  address: "Address",
  calendar: "Add to my calendar",
  calendarTitle: (clinic: string): string => `Dentist: ${clinic}`,
  calendarUnconfirmed: (title: string): string => `${title} (not confirmed yet)`,
  timeKept: "We have seen your wish for another time. Your visit stays as booked.",
  change: "Change of plan?",
  notice: "Please give us 24 hours' notice to move or cancel a visit.",
  tooLate: "Your visit is less than 24 hours away, so please call us to move or cancel it.",
  move: "Ask for another time",
  moveDate: "Which day would suit you?",
  moveNote: "Which times suit you?",
  moveSubmit: "Send to the clinic",
  moveAsked: (day: string): string =>
    `You asked for ${day} instead. We will contact you within 24 hours. Until then, nothing has changed.`,
  moveUnanswered: (day: string): string =>
    `You asked for ${day} instead, and our answer is late. Nothing has changed. Please call us.`,
  moveDayClosed: (day: string, branch: string | null): string =>
    branch
      ? `${branch} is closed on ${day}. Please choose another day, or call us.`
      : `We are closed on ${day}. Please choose another day.`,
  cancel: "Cancel this visit",
  cancelQuestion: "Are you sure? The time may go to someone else.",
  cancelSubmit: "Yes, cancel it",
  notChanged: "Nothing was changed. Please call us or use WhatsApp.",
  othersStand: {
    heading: "Part of this booking is cancelled",
    text: "The first person below has no visit now. The other visits are as listed.",
  },
  companion: {
    notBooked: "not booked",
    cancelled: "cancelled",
    past: "visit has passed",
    mustMove: "has to be moved, so please call us",
  },
  anyTime: "Any time",
  cancelsToo: (names: string): string => `This also cancels for ${names}.`,
  tellUs: "Let us know",
  coming: {
    ask: "Can you come at this time?",
    yes: "I am coming",
    done: "Thank you. We have noted that you are coming.",
  },
  earlier: {
    ask: "Would you come earlier if a time comes free?",
    yes: "I would come earlier",
    done: "If an earlier time comes free, we will try to reach you. Until then, this visit stands.",
    stop: "No longer needed",
  },
  recall: {
    ask: "Shall we e-mail you when your next check-up is due? You can stop it at any time.",
    yes: "Yes, e-mail me",
    done: "If a check-up is planned after your visit, we will e-mail you when it is due.",
    stop: "Stop check-up e-mails",
    stopText: "We will no longer e-mail you when a check-up is due.",
    stopped: "Check-up e-mails are stopped",
    stoppedText: "You will still get e-mails about any visit that you book.",
  },
};
