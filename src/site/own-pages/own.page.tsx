import type { ReactNode } from "react";
import type { OwnPage } from "~/content/site";
import { PageHead } from "~/ui/sections/headings";

export default function OwnersPage({ title, description, body }: OwnPage): ReactNode {
  return (
    <>
      <PageHead heading={title} intro={description ?? undefined} />
      <div className="wrap mt-10 mb-section lg:mt-16">
        <div className="prose" dangerouslySetInnerHTML={{ __html: body }} />
      </div>
    </>
  );
}
