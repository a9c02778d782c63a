import type { ComponentType } from "react";
import { hydrate } from "./hydrate";
import { PublicLayout } from "./public-layout";

void hydrate(PublicLayout, import.meta.glob<{ default: ComponentType }>("/src/web/pages/*.tsx"));
