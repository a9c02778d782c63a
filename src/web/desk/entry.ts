import type { ComponentType } from "react";
import { hydrate } from "~/web/hydrate";
import { DeskLayout } from "./layout";

void hydrate(DeskLayout, import.meta.glob<{ default: ComponentType }>("/src/web/desk/pages/*.tsx"));
