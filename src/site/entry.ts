import type { ComponentType } from "react";
import { hydrate } from "~/ui/hydrate";
import { PublicLayout } from "./shell/layout";

void hydrate(PublicLayout, import.meta.glob<{ default: ComponentType }>("/src/site/*/*.page.tsx"));
