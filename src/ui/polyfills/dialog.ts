import dialogPolyfill from "dialog-polyfill";

// The package's own sheet would outrank the page's classes, and scrolls away with the page.
const STYLES = "dialog{position:fixed;inset:0}dialog:not([open]){display:none!important}";

if (!("HTMLDialogElement" in window)) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
  // Registering gives the element its own showModal, so pages need not know of the polyfill.
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
