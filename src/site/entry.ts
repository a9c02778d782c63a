import type { ComponentType } from "react";
import { hydrate } from "~/ui/hydrate";
import { openAnswersForPrint } from "~/ui/print-answers";
import { PublicLayout } from "./shell/layout";
import { noteSource } from "./shell/source";

noteSource();
addEventListener("beforeprint", openAnswersForPrint);

void hydrate(PublicLayout, import.meta.glob<{ default: ComponentType }>("/src/site/*/*.page.tsx"));
