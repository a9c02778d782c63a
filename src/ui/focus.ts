const HEADER_CLEARANCE = 96;

/** A ref for something that replaces the control just used, which would otherwise drop the focus. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
  // A browser centres what takes the focus, which on a short screen hides the start of a tall message.
  if (element && element.getBoundingClientRect().top < HEADER_CLEARANCE) element.scrollIntoView();
}
