import type { ComponentType } from "react";
import { hydrate } from "~/ui/hydrate";
import { openAnswersForPrint } from "~/ui/print-answers";
import { PublicLayout } from "./shell/layout";

// A plain file server sends /blog on to /blog/, and the pages know their addresses without the slash.
if (/^\/[^/].*\/$/.test(location.pathname))
  history.replaceState(history.state, "", location.pathname.slice(0, -1) + location.search + location.hash);

addEventListener("beforeprint", openAnswersForPrint);

void hydrate(PublicLayout, import.meta.glob<{ default: ComponentType }>("/src/site/*/*.page.tsx"));
