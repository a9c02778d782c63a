// Lets the forms tell analytics of a request without either knowing the other.
const EVENT = "appointment-accepted";

export function announceAccepted(requestId: string): void {
  dispatchEvent(new CustomEvent(EVENT, { detail: requestId }));
}

export function onAccepted(listener: (requestId: string) => void): void {
  addEventListener(EVENT, (event) => listener((event as CustomEvent<string>).detail));
}
