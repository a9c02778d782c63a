import { type Clinic, hasOneSetOfHours, onlyBranch } from "~/domain/clinic";
import type { Words } from "./en";

function withOneBranch(words: Words, clinic: Clinic): Words {
  const { clinics, openingHours, placeByPhone, addressNote, findBranch, mustMove } = words.oneBranch;
  return {
    ...words,
    shell: { ...words.shell, clinics, ...(hasOneSetOfHours(clinic) && { officeHours: openingHours }) },
    fields: { ...words.fields, placeByPhone },
    contact: { ...words.contact, addressNote, findBranch },
    visit: { ...words.visit, mustMove: { ...words.visit.mustMove, text: mustMove } },
  };
}

function withoutWhatsapp(words: Words): Words {
  const { quickContact, notChanged, ...sending } = words.noWhatsapp;
  return {
    ...words,
    shell: { ...words.shell, quickContact },
    sending: { ...words.sending, ...sending },
    visit: { ...words.visit, notChanged },
  };
}

/** A catalogue that speaks of neither branches nor WhatsApp where this clinic has none. */
export function wordsFor(clinic: Clinic, catalogue: Words): Words {
  const words = onlyBranch(clinic) ? withOneBranch(catalogue, clinic) : catalogue;
  return clinic.whatsapp ? words : withoutWhatsapp(words);
}
