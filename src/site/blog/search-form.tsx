import { ArrowDown01Icon } from "@hugeicons/core-free-icons";
import { type ReactNode, useEffect, useRef } from "react";
import { type BlogFilter, readFilter } from "~/domain/blog";
import { type Language, pathIn } from "~/domain/language";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";

export interface CategoryOption {
  category: string;
  name: string;
  language: Language;
}

interface Props {
  filter: BlogFilter;
  categories: CategoryOption[];
  onChange(filter: BlogFilter): void;
}

export function SearchForm({ filter, categories, onChange }: Props): ReactNode {
  const { language, words } = useLayout();
  const { blog } = words;
  const search = useRef<HTMLInputElement>(null);
  const category = useRef<HTMLSelectElement>(null);
  const served = useRef(filter);
  const isUnknown = filter.category && !categories.some((option) => option.category === filter.category);

  // The fields follow the address only once it changes, so words typed before scripts arrive stay put.
  useEffect(() => {
    if (filter === served.current || !search.current || !category.current) return;
    search.current.value = filter.search;
    category.current.value = filter.category;
  }, [filter]);

  const apply = (): void => {
    const typed = { search: search.current?.value ?? "", category: category.current?.value ?? "" };
    onChange(readFilter(paths.blog, new URLSearchParams(typed)));
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: the oldest browsers that the site supports have no <search>
    <form
      role="search"
      action={pathIn(language, paths.blog)}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
      className="mt-5 grid max-w-3xl grid-cols-[minmax(0,1fr)_auto] items-end gap-3 md:grid-cols-[minmax(0,1fr)_auto_15rem]"
    >
      <label>
        <span className="field-label">{blog.searchLabel}</span>
        <input
          ref={search}
          type="search"
          name="search"
          defaultValue={served.current.search}
          placeholder={blog.searchPlaceholder}
          className="input placeholder:text-soft"
        />
      </label>
      <button type="submit" className="button">
        {blog.search}
      </button>
      <div className="relative max-md:col-span-2">
        <label htmlFor="category" className="field-label">
          {blog.category}
        </label>
        <select
          ref={category}
          id="category"
          name="category"
          defaultValue={served.current.category}
          onChange={apply}
          className="input appearance-none pr-11"
        >
          <option value="">{blog.allCategories}</option>
          {categories.map((option) => (
            <option
              key={option.category}
              value={option.category}
              lang={option.language === language ? undefined : option.language}
            >
              {option.name}
            </option>
          ))}
          {isUnknown && <option value={filter.category}>{filter.category}</option>}
        </select>
        <Icon of={ArrowDown01Icon} className="pointer-events-none absolute right-4 bottom-4" />
      </div>
    </form>
  );
}
