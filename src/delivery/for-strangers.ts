// Anyone can type anyone's address into a form, so mail to that address must not carry what they typed.
import type { StoredRequest } from "~/domain/stored-request";

const LONGEST_NAME = 48;
const MOST_WORDS = 4;
const NAME_WORD = /^(?:(?:\p{L}\p{M}*\.){2,3}|(?:[\p{L}\p{M}'’-]|\p{Join_Control}){1,20}\.?)$/u;

/** The name if it is a few words of letters, with no room for a link, a number or a sentence. Otherwise empty. */
export function plainName(name: string): string {
  const words = name.split(" ");
  const isPlain =
    name.length <= LONGEST_NAME && words.length <= MOST_WORDS && words.every((one) => NAME_WORD.test(one));
  return isPlain ? name : "";
}

/** Keeps what was chosen from lists, the address to send to, and a plain name. */
export function withoutTypedText(request: StoredRequest): StoredRequest {
  const nothing = { phone: null, bookerName: null, bookerPhone: null, subject: "", message: "", urgent: false };
  return { ...request, ...nothing, name: plainName(request.name) };
}
