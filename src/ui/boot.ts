// The one inline script, in every page's head. It must import nothing. On a slow phone it lets the first
// screen paint before anything else costs time, then brings in the rest. Its classes are in styles/boot.css.

/** From scripts/polyfills.ts, such as ["Array", "at"]. */
declare const CORE_JS_CALLS: [owner: string, name: string][];

const PATIENCE_MS = 2000;
const PAINT_PATIENCE_MS = 500;
const SLICE_MS = 15;

const root: DOMTokenList = document.documentElement.classList;
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

// Anchors, Back and reload need the whole page laid out, to find their place in it.
root.toggle("first-screen", arrival?.type === "navigate" && !location.hash);
// Someone who comes from another of our pages has the fonts already.
root.toggle("stand-ins", arrival?.type === "navigate" && !document.referrer.startsWith(location.origin));

// Only Chromium draws ::before on a picture that failed, so the others need it marked.
addEventListener("error", ({ target }) => target instanceof Image && target.setAttribute("data-failed", ""), true);

// Back refills a form with answers that may be old, so the scripts need to know which fields a person has been in.
for (const type of ["focusin", "click"]) {
  addEventListener(
    type,
    ({ target }) => target instanceof Element && target.matches("[name]") && target.setAttribute("data-touched", ""),
  );
}

/** These two came just before the oldest targets. A script could fail halfway in an older browser, and leave no form. */
function canRunScripts(): boolean {
  return CSS.supports("inset:0") && "DisplayNames" in Intl;
}

function needsPolyfills(): boolean {
  const globals = window as unknown as Record<string, Record<string, Record<string, unknown>> | undefined>;
  // A browser that knows this selector also has everything in src/ui/polyfills that is not from core-js.
  return (
    !CSS.supports("selector(&:has(*))") ||
    CORE_JS_CALLS.some(([owner, name]) => !(globals[owner]?.[name] ?? globals[owner]?.prototype?.[name]))
  );
}

function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function addToHead(tag: string, properties: object): void {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

/** Holds back what follows until this ends or a timeout passes. */
function firstWaitFor(work: Promise<unknown> | undefined, patience: number = PATIENCE_MS): Promise<unknown> {
  return Promise.race([Promise.allSettled([work]), new Promise((resolve) => setTimeout(resolve, patience))]);
}

async function firstPaint(): Promise<void> {
  await nextFrame();
  // Safari 14 does not tell a new observer of earlier paints.
  if (performance.getEntriesByType("paint").length > 0) return;
  // Firefox reports no paint at all for a page that scrolls first, as to an anchor.
  const reported = new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: "paint" }));
  await firstWaitFor(reported, PAINT_PATIENCE_MS);
}

function run(src: string | undefined): Promise<unknown> {
  return new Promise((onload, onerror) => addToHead("script", { type: "module", src, onload, onerror }));
}

async function runScripts(): Promise<void> {
  if (!canRunScripts()) return;
  const { scripts: list = "", polyfills } = document.querySelector<HTMLElement>("[data-scripts]")?.dataset ?? {};
  const scripts = list.split(" ");
  for (const href of scripts) addToHead("link", { rel: "modulepreload", href });
  if (needsPolyfills()) await run(polyfills);
  // React starts up in a task of its own, so that a tap waits for one half at most.
  await run(scripts.find((href) => href.includes("common")));
  await run(scripts[0]);
}

function loadFonts(): Promise<unknown> {
  return Promise.allSettled(["600 1em Fraunces", "1em Figtree"].map((font) => document.fonts.load(font)));
}

/** Gives each part our fonts and its layout, in slices, so that no tap has to wait for the whole page's. */
async function layOutInSlices(): Promise<void> {
  let sliceEnds = 0;
  for (const part of document.querySelectorAll("#root > :not(main), main > *, main section")) {
    if (performance.now() > sliceEnds) {
      await nextFrame();
      sliceEnds = performance.now() + SLICE_MS;
    }
    part.setAttribute("data-laid-out", "");
    // Asking for its size does the layout now, where it counts against the slice.
    part.getBoundingClientRect();
  }
  // While a rule names these classes, removing them restyles every element.
  document.getElementById("boot-styles")?.remove();
  root.remove("first-screen", "stand-ins");
}

function hydration(): Promise<unknown> {
  return new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.documentElement, { attributeFilter: ["data-hydrated"] }),
  );
}

async function boot(): Promise<void> {
  // A tab that opens in the background or is laid out ahead has no frame until it is shown, and can wait until then.
  await firstPaint();
  await firstWaitFor(document.querySelector<HTMLImageElement>("img[fetchpriority=high]")?.decode());
  const hydrated = hydration();
  await firstWaitFor(runScripts());
  await loadFonts();
  // React would take the marks that the slices set for a mismatch with the server's HTML.
  await firstWaitFor(hydrated);
  await layOutInSlices();
}

// Unlike DOMContentLoaded, this also comes when loading is stopped halfway.
document.addEventListener("readystatechange", boot, { once: true });

export {};
