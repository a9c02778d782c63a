import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading } from "./parts";

export default function MissingPage(): ReactNode {
  return (
    <>
      <Heading title="Not found" intro="The address may be mistyped, or the request may have been erased." />
      <a href={deskPaths.inbox} className="button button-ink">
        Go to the inbox
      </a>
    </>
  );
}
