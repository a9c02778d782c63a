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
    `Find any page of the ${clinic} site: treatments, articles, branches and ways to ask for a visit.`,
  main: "Main Pages",
  booking: "Appointment Booking",
  general: "General Dental Services",
  cosmetic: "Cosmetic and Restorative",
  posts: "Blog Posts",
  morePosts: (count: number): string => `... and ${count} more blog ${count === 1 ? "post" : "posts"}`,
  legal: "Legal",
};
