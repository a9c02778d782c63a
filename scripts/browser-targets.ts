/** The oldest browsers that get styled pages and working scripts, named as in MDN's compatibility data. */
export const OLDEST_BROWSERS = { chrome: "90", firefox: "90", safari: "14.1" } as const;

/** The same list, as Vite takes it. iOS 14.5 is the phone's Safari 14.1. */
export const BUILD_TARGETS: string[] = [...Object.entries(OLDEST_BROWSERS).map((pair) => pair.join("")), "ios14.5"];
