import { createHash } from "node:crypto";

/**
 * The one inline script. It holds back every other script until the page has been painted, so on a
 * slow phone they compete with nothing. A tab opened in the background never paints, hence the timer.
 */
export const LOADER_SCRIPT: string = `{
const scripts = document.currentScript.dataset.scripts.split(" ");
let started;
const start = () => {
if (started) return;
started = true;
for (const href of scripts) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
import(scripts[0]);
};
new PerformanceObserver(start).observe({ type: "paint", buffered: true });
setTimeout(start, 1000);
}`.replaceAll("\n", "");

export const LOADER_HASH: string = `'sha256-${createHash("sha256").update(LOADER_SCRIPT).digest("base64")}'`;
