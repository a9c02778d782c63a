// What the editor's pickers offer, from the content as it stands.
import type { ContentDraft } from "~/content/editing/draft";
import { libraryOf } from "~/content/editing/photos";
import { FACT_LABELS, placeholdersOf } from "~/content/fields/placeholders";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import type { Picture } from "~/domain/clinic";
import { type FormValue, itemsOf, leafOf, valueAt } from "~/domain/form-values";
import { articlePath, dentistPath, paths, servicePath, withQuery } from "~/domain/paths";
import { momentAt } from "~/domain/time";
import type { Choices, LibraryPicture, Option } from "./model";
import { SCREENS } from "./screens.server";

export function pictureUrl(src: string): string {
  return withQuery(deskPaths.picture, { src });
}

export function libraryPicture(name: string, { kind, src, srcSet, focus = "50% 50%" }: Picture): LibraryPicture {
  const sizes = srcSet?.split(", ").map((size) => size.replace(/ .*/, "")) ?? [];
  return { name, url: pictureUrl(sizes[1] ?? src), focus: kind === "photo" ? focus : null };
}

function options(entries: FormValue | undefined, ...labelAt: string[]): Option[] {
  return itemsOf(entries).map(({ id, value }) => ({ value: id, label: leafOf(valueAt(value, labelAt)).en || id }));
}

function pageOptions({ server }: DeskContext, services: Option[]): Option[] {
  const { moved, byLanguage } = server.site();
  const { articles, ownPages, team } = byLanguage.en;
  const isShown = (path: string): boolean =>
    byLanguage.en.services.some(({ slug, page }) => page && servicePath(slug) === (moved.get(path) ?? path));
  return [
    { value: paths.quickForm, label: "Book a visit" },
    { value: paths.exactForm, label: "Book an exact time" },
    { value: paths.familyForm, label: "Book for someone else" },
    { value: paths.contact, label: "Contact page" },
    ...SCREENS.filter(({ key }) => key.startsWith("pages/") || key === "fees").map(({ page, title }) => ({
      value: page,
      label: title,
    })),
    ...ownPages.map(({ path, title }) => ({ value: path, label: title })),
    ...services
      .filter(({ value }) => isShown(servicePath(value)))
      .map(({ value, label }) => ({ value: servicePath(value), label })),
    ...team.map(({ slug, name }) => ({ value: dentistPath(slug), label: name })),
    ...articles.map(({ slug, title }) => ({ value: articlePath(slug), label: title })),
  ];
}

function factOptions({ clinic, format, now }: DeskContext, fees: FormValue): Choices["facts"] {
  const feeFact = (id: string, label: string, price: FormValue | undefined): Choices["facts"] =>
    leafOf(price).en ? [{ value: `{fee.${id}}`, label: `Fee: ${label}`, text: leafOf(price).en }] : [];
  return [
    ...[...placeholdersOf(clinic, format, momentAt(now).date)].map(([name, text]) => ({
      value: `{${name}}`,
      label: FACT_LABELS[name] ?? name,
      text,
    })),
    ...feeFact("consultation", "Consultation", valueAt(fees, ["consultation"])),
    ...itemsOf(valueAt(fees, ["treatments"])).flatMap(({ id, value }) =>
      feeFact(id, leafOf(valueAt(value, ["name"])).en, valueAt(value, ["price"])),
    ),
  ];
}

export function choicesFor(context: DeskContext, draft: ContentDraft): Choices {
  const booking = draft.values("booking", []);
  const services = draft.slugsIn("services").map((slug) => ({
    value: slug,
    label: leafOf(valueAt(draft.values(`services/${slug}`, []), ["name"])).en || slug,
  }));
  const pictures = [...libraryOf(context.server.content).pictures].map(([name, one]) => libraryPicture(name, one));
  return {
    references: {
      branch: options(valueAt(draft.values("clinic", []), ["branches"]), "name"),
      service: services.sort((a, b) => a.label.localeCompare(b.label)),
      "team member": options(draft.values("team", []), "name"),
      "short-list option": options(valueAt(booking, ["family"])),
      "exact-time option": itemsOf(valueAt(booking, ["exact"])).flatMap(({ value }) =>
        options(valueAt(value, ["options"])),
      ),
    },
    pages: pageOptions(context, services),
    facts: factOptions(context, draft.values("fees", [])),
    pictures: [...pictures.filter(({ focus }) => focus), ...pictures.filter(({ focus }) => !focus)],
  };
}
