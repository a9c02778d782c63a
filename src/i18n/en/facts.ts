// Fees, the dentists' pages and the way to a branch.
export const fees = {
  title: "Fees",
  intro: "A dentist can give your own price only after an examination. We agree it with you before we start.",
  description: (clinic: string): string => `What a consultation and each treatment cost at ${clinic}, and ways to pay.`,
  consultation: "Consultation",
  waysToPay: "Ways to pay",
  cost: "What it costs",
  all: "All fees",
  range: (least: string, most: string): string => `${least} to ${most}`,
  from: (least: string): string => `From ${least}`,
  free: "Free",
  ask: "Please ask us",
  closing: { heading: "Want a figure for your own teeth?", text: "Come for an examination, or call and ask." },
};

export const dentist = {
  qualifications: "Qualifications",
  registration: "Registration number",
  languages: "Speaks",
  book: "Book with this dentist",
  wanted: (name: string): string => `I would like to see: ${name}`,
  description: (name: string, role: string, clinic: string): string => `${name}, ${role}, at ${clinic}.`,
};

export const gettingHere = {
  heading: "Getting here",
  landmark: "Landmark",
  parking: "Parking",
  access: "Lift or ramp",
  door: (branch: string): string => `The entrance at ${branch}`,
};
