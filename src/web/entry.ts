import type { ComponentType } from "react";
import { Shell } from "./features/shell/shell";
import { hydrate } from "./hydrate";

void hydrate(Shell, import.meta.glob<{ default: ComponentType }>("/src/web/pages/*.tsx"));
