/** Opens every question for as long as a print lasts. print.css does it alone only where ::details-content exists. */
export function openAnswersForPrint(): void {
  for (const question of document.querySelectorAll<HTMLDetailsElement>("details.faq:not([open])")) {
    // Of those that share a name, the browser keeps only one open.
    const group = question.getAttribute("name");
    question.removeAttribute("name");
    question.open = true;
    const restore = (): void => {
      question.open = false;
      if (group) question.setAttribute("name", group);
    };
    addEventListener("afterprint", restore, { once: true });
  }
}
