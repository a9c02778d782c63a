/** Marks a link whose page is to be fetched at once. */
export const FETCH_NOW = "data-fetch-now";
/** Marks one whose page is fetched when the browser expects a tap, as under a resting pointer. */
export const FETCH_SOON = "data-fetch-soon";
/** Marks the one link whose page is also laid out at once. */
export const RENDER_NOW = "data-render-now";

/** The same text on every page, so that the Content Security Policy can allow it by its hash. */
export const SPECULATION_RULES: string = JSON.stringify({
  prefetch: [
    { source: "document", where: { selector_matches: `[${FETCH_NOW}]` }, eagerness: "immediate" },
    { source: "document", where: { selector_matches: `[${FETCH_SOON}]` }, eagerness: "moderate" },
  ],
  prerender: [{ source: "document", where: { selector_matches: `[${RENDER_NOW}]` }, eagerness: "immediate" }],
});
