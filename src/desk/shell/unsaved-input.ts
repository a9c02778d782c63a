// What has been typed into the open page and is not saved yet.
import type { FieldValues } from "~/domain/field-values";
import { valuesOf } from "~/domain/field-values";

/** A form with a password is left to the browser: it is never kept, and never sent twice. */
export function isChangeForm(form: HTMLFormElement): boolean {
  return form.getAttribute("method") === "post" && !form.querySelector("[type=password]");
}

/** The attribute, because buttons named "action" hide the property. */
export function actionOf(form: HTMLFormElement): string {
  return form.getAttribute("action") ?? "";
}

export function bodyOf(values: FieldValues): URLSearchParams {
  return new URLSearchParams(Object.entries(values).flatMap(([name, all]) => all.map((one) => [name, one])));
}

function valuesIn(form: HTMLFormElement): FieldValues {
  return valuesOf(new FormData(form));
}

function isEdited(form: HTMLFormElement): boolean {
  const served = form.cloneNode(true) as HTMLFormElement;
  served.reset();
  return JSON.stringify(valuesIn(form)) !== JSON.stringify(valuesIn(served));
}

/** The values of this page's own forms, hidden ones included. Null when there is nothing to lose. */
export function unsavedTyping(servedUnsaved: boolean): FieldValues | null {
  const own = [...document.forms].filter(
    (form) => isChangeForm(form) && actionOf(form).toLowerCase() === location.pathname.toLowerCase(),
  );
  const isUnsaved = own.some((form) => servedUnsaved || isEdited(form));
  return isUnsaved && !own.some((form) => form.dataset.sent) ? Object.assign({}, ...own.map(valuesIn)) : null;
}
