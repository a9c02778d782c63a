import type { ComponentType, ReactNode } from "react";
import { renderToString } from "react-dom/server";
import type { Site } from "~/content/site";
import { wordingIn } from "~/content/wording";
import { type ColourScheme, schemeOf } from "~/domain/colour-schemes";
import type { Language } from "~/domain/language";
import type { Look } from "~/domain/look";
import type { Instant } from "~/domain/time";
import { momentAt } from "~/domain/time";
import { locales } from "~/i18n/locales";
import { App, DATA_ID, type PageData, ROOT_ID } from "./app";
import { BOOT_SCRIPT, POLYFILLS, scriptsFor, stylesFor } from "./assets.server";
import type { LayoutData } from "./layout";

const DEFAULT_PLASTER = "#fde8cf";

export function themeColour(look: Look): string {
  return schemeOf(look)?.tokens.plaster ?? DEFAULT_PLASTER;
}

/** As an attribute, since that outweighs theme.css however its layers are lowered. */
function schemeAttribute(scheme: ColourScheme | null): string {
  const colours = Object.entries(scheme?.tokens ?? {}).map(([name, colour]) => `--color-${name}:${colour}`);
  return scheme ? ` style="${colours.join(";")}"` : "";
}

/** A part of the site with its own browser entry: the public pages, or the desk. */
export interface Area {
  entry: string;
  Layout: ComponentType<{ children: ReactNode }>;
  /** From import.meta.glob, with the pattern that the entry uses. */
  pages: Record<string, { default: unknown }>;
  /** Rules for the first moments of a page load, which boot.ts then removes. */
  bootStyles?: string;
}

/** JSON that cannot end the script element around it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replace(/<(?=\/script|!--|script)/gi, "\\u003c");
}

export function renderDocument(
  area: Area,
  layout: LayoutData,
  { component, props }: { component: (props: never) => ReactNode; props: object },
  head: ReactNode,
): string {
  const module = Object.keys(area.pages)
    .find((file) => area.pages[file]?.default === component)
    ?.slice(1);
  if (!module) throw new Error(`${component.name} is not the default export of a page file.`);

  const Page = component as ComponentType;
  const data: PageData = { module, props, layout };
  const scripts = scriptsFor([area.entry, module, `src/i18n/${layout.language}.ts`]);
  const rendered = renderToString(
    <App layout={layout} words={locales[layout.language].words}>
      <area.Layout>
        <Page {...props} />
      </area.Layout>
    </App>,
  );

  // React puts the lead photo's preload first. In the head, it is found before the styles have arrived.
  const preloads = /^(<link [^>]*>)*/.exec(rendered)?.[0] ?? "";
  const body = rendered.slice(preloads.length);
  const scheme = schemeOf(layout.look);

  return `<!DOCTYPE html><html lang="${layout.language}"${schemeAttribute(scheme)}><head><meta charset="utf-8">\
<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="theme-color" content="${themeColour(layout.look)}">${preloads}\
<link rel="icon" href="/favicon.ico" sizes="32x32"><link rel="icon" href="/favicon.svg" type="image/svg+xml">\
<link rel="apple-touch-icon" href="/apple-touch-icon.png">${renderToString(head)}\
<script data-scripts="${scripts.join(" ")}" data-polyfills="${scriptsFor([POLYFILLS])[0]}">${BOOT_SCRIPT}</script><style>${stylesFor(module)}</style>\
${area.bootStyles ? `<style id="boot-styles">${area.bootStyles}</style>` : ""}</head>\
<body><div id="${ROOT_ID}">${body}</div><script type="application/json" id="${DATA_ID}">${scriptJson(data)}</script></body></html>`;
}

/** What every page is given, with no menu, other languages or analytics. */
export function basicLayout(site: Site, language: Language, path: string, now: Instant): LayoutData {
  const { clinic, format } = wordingIn(language, site);
  const today = momentAt(now).date;
  return {
    language,
    calendar: format.names,
    clinic: { ...clinic, closures: clinic.closures.filter(({ lastDay }) => lastDay >= today) },
    logo: site.dataUri(site.logo) ?? site.logo.srcSet?.split(" ")[0] ?? site.logo.src,
    look: site.look,
    path,
    query: "",
    menu: [],
    offers: false,
    morePages: [],
    translatedPaths: null,
    languageLinks: [],
    analyticsId: null,
    renderedAt: now,
    shared: false,
  };
}
