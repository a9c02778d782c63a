import { type ComponentType, type ReactNode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import type { Words } from "~/i18n/en";
import { App, DATA_ID, type PageData, ROOT_ID } from "./app";
import { learnTimeFromHost } from "./clock";

type Modules<Export> = Record<string, () => Promise<Export>>;

const catalogues: Modules<{ words: Words }> = import.meta.glob<{ words: Words }>("/src/i18n/{en,mr,hi}.ts");

/** Hydrates the served HTML, fetching only this page's code and this language's words. */
export async function hydrate(
  Layout: ComponentType<{ children: ReactNode }>,
  pages: Modules<{ default: ComponentType }>,
): Promise<void> {
  const root = document.getElementById(ROOT_ID);
  const { module, props, layout }: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "");
  void learnTimeFromHost(layout.shared);
  const [page, catalogue] = await Promise.all([
    pages[`/${module}`]?.(),
    catalogues[`/src/i18n/${layout.language}.ts`]?.(),
  ]);
  if (!root || !page || !catalogue) throw new Error(`Cannot hydrate ${module}.`);

  // As a transition the work comes in slices, so a slow phone still answers taps meanwhile.
  startTransition(() => {
    hydrateRoot(
      root,
      <App layout={layout} words={catalogue.words}>
        <Layout>
          <page.default {...props} />
        </Layout>
      </App>,
    );
  });
}
