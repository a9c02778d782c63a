export const serviceFilter = {
  legend: "Show services by category",
  names: {
    all: "All Services",
    "pain-relief": "Pain Relief",
    preventive: "Preventive Care",
    cosmetic: "Cosmetic",
    restorative: "Restorative",
    pediatric: "Pediatric",
    general: "General",
  },
  empty: "No services found in this category.",
  showing: (count: number): string => `Showing ${count} ${count === 1 ? "service" : "services"}`,
};

export const treatment = {
  steps: "What happens, step by step",
  duration: "How long it takes",
  risks: "Limits and risks",
  aftercare: "Looking after yourself",
  urgentHelp: "First aid and urgent help",
  generalAdvice: "This is general information. Only a dentist who has examined you can say what you need.",
  others: "Other treatments",
};

export const sitemap = {
  intro: "Every part of this site, on one page.",
  description: (clinic: string): string =>
    `Find any page of the ${clinic} site: treatments, articles, directions and ways to ask for a visit.`,
  main: "Main Pages",
  booking: "Appointment Booking",
  general: "General Dental Services",
  cosmetic: "Cosmetic and Restorative",
  posts: "Blog Posts",
  morePosts: (count: number): string => `... and ${count} more blog ${count === 1 ? "post" : "posts"}`,
  legal: "Legal",
};

export const reach = {
  closedNow: "Closed now",
  unanswered: "Nobody answers the phone now",
  answeredUntil: (time: string): string => `We answer the phone until ${time}`,
  elsewhere: "If we are closed, go to the nearest open dentist or hospital.",
};

/** For an emergency.yaml that has no words of its own for these. It is medical text, for a dentist to approve. */
export const standardAdvice = {
  whileClosed: {
    heading: "If we are closed",
    emergency: {
      signs: "Hard to breathe or swallow, swelling at the eye or neck, or heavy bleeding",
      action: "call 112 or go to hospital now.",
    },
    urgent: {
      signs: "Tooth knocked out, swelling or fever",
      action: "do not wait for us. Go to the nearest open dentist or hospital.",
    },
    pain: {
      signs: "Toothache",
      action:
        "paracetamol or ibuprofen may help until we open. Follow the pack. Ask a doctor first if pregnant, on blood thinners, or with asthma, ulcers, kidney or liver disease. No aspirin under 16.",
    },
  },
  swelling: {
    title: "Swollen gum or face",
    steps: [
      "Call 112 or go to hospital if it is hard to breathe, swallow or speak.",
      "Do the same if the swelling reaches the eye or neck.",
      "For any other swelling, see a dentist today. Tell them if you have a fever.",
      "If we are closed, go to the nearest open dentist or hospital.",
    ],
    warning: "Home remedies do not cure an infection. Do not hold a tablet or tobacco against the gum.",
  },
};
