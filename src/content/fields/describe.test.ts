import { expect, test } from "vitest";
import { articleFile } from "~/content/schemas/article";
import { bookingFile } from "~/content/schemas/booking";
import { clinicFile } from "~/content/schemas/clinic";
import { launchFile } from "~/content/schemas/launch";
import { PAGE_SCHEMAS } from "~/content/schemas/pages";
import { galleryFile, reviewsFile, teamFile } from "~/content/schemas/people";
import { serviceFile } from "~/content/schemas/service";
import { sampleCopy } from "../../../tests/support/content";
import { describeField } from "./describe";

const FILES = {
  articleFile,
  bookingFile,
  clinicFile,
  launchFile,
  galleryFile,
  reviewsFile,
  teamFile,
  serviceFile,
  ...PAGE_SCHEMAS,
};
const within = (field) => [field, ...[...Object.values(field.fields ?? {}), field.item ?? []].flat().flatMap(within)];

test.each(Object.keys(FILES))("every field of %s has a kind and a label, as plain data", (name) => {
  const described = describeField(FILES[name], name);
  expect(JSON.parse(JSON.stringify(described))).toEqual(described);
  for (const field of within(described)) {
    expect(field).toMatchObject({
      kind: expect.any(String),
      label: expect.stringMatching(/^[A-Z][^A-Z]*(App.*|Services.*)?$/),
    });
    if (field.kind === "choice") expect(field.choices.length).toBeGreaterThan(1);
  }
});

test("a field gives its limits, choices, default and hint, and whether it is translated", () => {
  const { fields } = describeField(clinicFile, "clinic");
  expect(fields).toMatchObject({
    name: { kind: "name", label: "Name of the clinic", required: true, translated: true },
    whatsapp: {
      kind: "phone",
      label: "WhatsApp number",
      hint: "The phone number, if left out and that is a mobile.",
      required: false,
      translated: false,
    },
    founded: { kind: "number", min: 1800, max: 2200, whole: true },
    reasons: { kind: "list", min: 0, max: 6, required: false, item: { kind: "text", translated: true } },
    emailRequired: { kind: "yes-no", default: "yes" },
    languages: { item: { kind: "choice", choices: ["mr", "hi"] } },
    branches: {
      kind: "entries",
      min: 1,
      item: { kind: "group", fields: { hours: { kind: "weekly-hours", required: true } } },
    },
    closures: { item: { fields: { branch: { kind: "reference", refersTo: "branch" } } } },
  });
});

test("a problem keeps the path of its field", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", "Mon-Sat: 7 pm - 10 pm", "Mon-Sat: 7 pm");
  await content.edit("pages/offers.yaml", /price: .*/, "price: cheap");
  expect((await content.problems()).map(({ file, path }) => [file, path])).toEqual([
    ["clinic.yaml", ["branches", "jaripatka", "hours", "Mon-Sat"]],
    ["pages/offers.yaml", ["plans", "list", 0, "price"]],
  ]);
});
