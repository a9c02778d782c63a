import type { ReactNode } from "react";
import type { Claims, Pages } from "~/content/site";
import { Hero } from "~/web/features/home/hero";

export default function HomePage({ page, claims }: { page: Pages["home"]; claims: Claims }): ReactNode {
  return <Hero page={page} claims={claims} />;
}
