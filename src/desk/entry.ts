import type { ComponentType } from "react";
import { hydrate } from "~/ui/hydrate";
import { DeskLayout } from "./shell/layout";

// The lock and the sending of forms need Safari 15.4, which brought this. An older one keeps the plain pages.
if ("BroadcastChannel" in window)
  void hydrate(DeskLayout, import.meta.glob<{ default: ComponentType }>("/src/desk/*/*.page.tsx"));
