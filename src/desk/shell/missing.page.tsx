import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Heading } from "./parts";

export default function MissingPage({ isOwners }: { isOwners: boolean }): ReactNode {
  return (
    <>
      {isOwners ? (
        <Heading title="For the owner" intro="Only an owner's account can open this." />
      ) : (
        <Heading title="Not found" intro="The address may be mistyped, or the request may have been erased." />
      )}
      <a href={deskPaths.inbox} className="button button-ink">
        Go to the inbox
      </a>
    </>
  );
}
