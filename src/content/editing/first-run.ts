// The few answers that turn the sample into a clinic's own site. The desk and `init` both ask for these.

import { sampleClaims } from "~/content/sample/claims";
import type { FieldDescription } from "~/domain/field-description";
import {
  type FormValue,
  fieldsOf,
  itemsOf,
  leafOf,
  listOf,
  valueAt,
  valuesIn,
  withIds,
  withValueAt,
} from "~/domain/form-values";
import { shortSlug } from "~/domain/paths";
import { decideClaims } from "./claims";
import { type ContentDraft, describeFile } from "./draft";
import { unionOf } from "./hours-rules";

const CLINIC_FACTS: string[] = ["name", "phone", "email", "city", "founded"];
const USUAL_HOURS = JSON.stringify([
  {
    days: [0, 1, 2, 3, 4, 5],
    weeks: [],
    spans: [
      { from: 600, to: 900 },
      { from: 1080, to: 1260 },
    ],
  },
]);

function only(field: FieldDescription | undefined, names: string[]): FieldDescription {
  const fields = Object.entries(field?.fields ?? {}).filter(([name]) => names.includes(name));
  return { label: "", required: true, translated: false, kind: "group", fields: Object.fromEntries(fields) };
}

export function describeQuestions(): FieldDescription {
  const [clinic, team] = [describeFile("clinic"), describeFile("team")];
  const facts = only(clinic, CLINIC_FACTS);
  const entries = { kind: "entries", required: true, translated: false, min: 1 } as const;
  const treatment = { kind: "reference", refersTo: "service", label: "", required: true, translated: false } as const;
  return {
    ...facts,
    fields: {
      ...facts.fields,
      branches: {
        ...entries,
        label: "Branches",
        itemName: "branch",
        item: only(clinic.fields?.branches?.item, ["name", "address", "hours"]),
      },
      dentists: {
        ...entries,
        label: "Dentists",
        itemName: "dentist",
        item: only(team.item, ["name", "qualifications"]),
      },
      treatments: { ...entries, kind: "list", label: "Treatments that you offer", item: treatment },
    },
  };
}

export function newBranch(name: string = "", address: string = "", hours: string = USUAL_HOURS): FormValue {
  return { fields: { name: { en: name }, address: { en: address }, hours: { en: hours } } };
}

function claimOn(slug: string): string | undefined {
  return sampleClaims().find(({ services }) => services?.includes(shortSlug(slug)))?.id;
}

/** All but those that need a brand or a machine. */
export function usualTreatments(draft: ContentDraft): FormValue {
  return listOf(draft.slugsIn("services").filter((slug) => !claimOn(slug)));
}

function withFields(values: FormValue, fields: Record<string, FormValue>): FormValue {
  return { fields: { ...fieldsOf(values), ...fields } };
}

/** A question that is left out keeps the sample's answer. `answers` may also hold a `contactAddress`. */
export function personalise(draft: ContentDraft, answers: FormValue): void {
  const { branches, dentists, treatments, ...facts } = fieldsOf(withIds(describeQuestions(), undefined, answers));
  const places = itemsOf(branches).map(({ value }) => fieldsOf(value));
  // New values bring no translation, so the sample's go with its facts.
  draft.update("clinic", (clinic) =>
    withFields(clinic, {
      ...(branches && {
        branches,
        contactAddress: leafOf(places[0]?.address),
        officeHours: { en: unionOf(places.map(({ hours }) => leafOf(hours).en)) },
      }),
      ...facts,
      social: { fields: {} },
      // The sample's rating and patient counts are not this clinic's.
      ...(facts.name && { claims: { fields: {} } }),
    }),
  );
  if (branches) draft.update("booking", (booking) => withFields(booking, { offerClosingTime: { en: "no" } }));

  if (dentists) {
    const items = itemsOf(dentists).map(({ id, value }, index) => ({
      id,
      value: withFields(value, {
        role: { en: "Dentist", mr: "डेंटिस्ट", hi: "डेंटिस्ट", checked: ["mr", "hi"] },
        onHomePage: { en: index < 4 ? "yes" : "" },
      }),
    }));
    draft.update("team", () => ({ items }));
  }

  for (const slug of treatments ? draft.slugsIn("services") : []) {
    const isOffered = valuesIn(treatments).includes(slug);
    const claim = claimOn(slug);
    if (claim) decideClaims(draft, [claim], isOffered ? "keep" : "remove");
    draft.update(`services/${slug}`, (service) => {
      const wasOffered = leafOf(valueAt(service, ["offered"])).en !== "no";
      return wasOffered === isOffered ? service : withValueAt(service, ["offered"], { en: isOffered ? "yes" : "no" });
    });
  }
}
