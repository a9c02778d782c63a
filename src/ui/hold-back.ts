// Left alone, a browser lays out nearly three screens of a page for its first paint. Part of boot.ts.

const IN_VIEW = "data-in-view";
const HELD_BACK: string = `:is(main > :nth-child(n + 2), main section, main .card, footer):not([${IN_VIEW}])`;

function showPartsInView(): void {
  // Asking where a part is would lay out a held part around it.
  const parts = [...document.querySelectorAll(HELD_BACK)].filter(
    (part) => !part.parentElement?.closest(HELD_BACK) && part.getBoundingClientRect().top < innerHeight,
  );
  for (const part of parts) part.setAttribute(IN_VIEW, "");
  if (parts.length > 0) showPartsInView();
}

/** Lays out only what is in view, until the function that it gives is called. */
export function holdBackPartsOutOfView(): () => void {
  const style = document.head.appendChild(document.createElement("style"));
  // A part in view is contained as boot.css will contain it, or Chromium counts the change as a layout shift.
  style.textContent = `${HELD_BACK}{content-visibility:hidden!important;contain-intrinsic-height:12rem!important}\
[${IN_VIEW}]{content-visibility:visible!important;contain:content}`;
  function eachFrame(): void {
    if (!style.isConnected) return;
    showPartsInView();
    requestAnimationFrame(eachFrame);
  }
  requestAnimationFrame(eachFrame);
  return () => {
    style.remove();
    for (const part of document.querySelectorAll(`[${IN_VIEW}]`)) part.removeAttribute(IN_VIEW);
  };
}
