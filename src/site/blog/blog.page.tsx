import type { ReactNode } from "react";
import type { Listing } from "~/domain/blog";
import { PageHead } from "~/ui/sections/headings";
import { Invitation } from "./invitation";
import { Results } from "./results";
import { type CategoryOption, SearchForm } from "./search-form";
import { useListing } from "./use-listing";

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
