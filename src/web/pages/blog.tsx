import type { ReactNode } from "react";
import type { Listing } from "~/domain/blog";
import { Invitation } from "~/web/features/blog/invitation";
import { Results } from "~/web/features/blog/results";
import { type CategoryOption, SearchForm } from "~/web/features/blog/search-form";
import { useListing } from "~/web/features/blog/use-listing";
import { PageHead } from "~/web/ui/sections/page-head";

interface Props {
  heading: string;
  intro: string;
  categories: CategoryOption[];
  served: Listing;
  /** Set on an export, where the browser has to search. */
  indexPath: string | null;
}

export default function BlogPage({ heading, intro, categories, served, indexPath }: Props): ReactNode {
  const { filter, apply, ...results } = useListing(served, indexPath);
  return (
    <>
      <PageHead heading={heading} intro={intro}>
        <SearchForm filter={filter} categories={categories} onChange={apply} />
      </PageHead>
      <Results {...results} />
      <Invitation />
    </>
  );
}
