/** A ref for something that replaces the control just used, which would otherwise drop the focus. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}
