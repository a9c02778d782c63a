import type { ComponentType } from "react";
import { hydrate } from "~/ui/hydrate";
import { DeskLayout } from "./shell/layout";

void hydrate(DeskLayout, import.meta.glob<{ default: ComponentType }>("/src/desk/*/*.page.tsx"));
