// core-js leaves these out, and abortcontroller-polyfill replaces the native signal, which fetch then cannot obey.

AbortSignal.timeout ??= (milliseconds: number): AbortSignal => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The operation timed out.", "TimeoutError")), milliseconds);
  return controller.signal;
};

function listenersObeySignals(): boolean {
  const controller = new AbortController();
  const target = new EventTarget();
  target.addEventListener("probe", (event) => event.preventDefault(), { signal: controller.signal });
  controller.abort();
  return target.dispatchEvent(new Event("probe", { cancelable: true }));
}

if (!listenersObeySignals()) {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options): void {
    // A bare addEventListener() has no `this`.
    const target = this ?? window;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    if (signal) add.call(signal, "abort", () => target.removeEventListener(type, listener, options));
  };
}

export {};
