import { ArrowDown01Icon } from "@hugeicons/core-free-icons";
import { type ReactNode, useState } from "react";
import { BEHIND } from "~/desk/editor/model";
import { fieldsOf, leafOf, leavesOf, translationGaps } from "~/domain/form-values";
import { Icon } from "~/ui/icon";
import { claimsIn, type FieldProps, findPicture, isWithin, useForm } from "./form-context";
import { FieldProblem } from "./labelled";

interface Props extends FieldProps {
  title: string;
  detail?: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Folds a group of fields away. It opens by itself for a problem, or for what the owner came to change. */
export function Section({ field, value, path, title, detail, startsOpen = false, children }: Props): ReactNode {
  const { problems, claims, wanted, language, choices } = useForm();
  const claimed = leavesOf(value).flatMap(({ en }) => claimsIn(claims, en, false));
  const { outdated, missing } = translationGaps(field, value, language);
  const mustOpen =
    problems.some((problem) => isWithin(problem.path, path)) ||
    claimed.some(({ id }) => id === wanted) ||
    (wanted === BEHIND && outdated > 0);
  const [state, setState] = useState({ isOpen: startsOpen || mustOpen, mustOpen });
  if (mustOpen !== state.mustOpen) setState({ isOpen: state.isOpen || mustOpen, mustOpen });

  const tag =
    language !== "en" && outdated + missing > 0
      ? `${outdated + missing} to translate`
      : claimed.length > 0 && "Sample's claim";
  const picture = findPicture(choices, leafOf(fieldsOf(value).picture).en);
  return (
    <div className="-mt-px border-line border-y">
      <button
        type="button"
        aria-expanded={state.isOpen}
        onClick={() => setState({ mustOpen, isOpen: !state.isOpen })}
        className="flex min-h-14 w-full items-center gap-3 py-2 text-left"
      >
        {picture && (
          <img
            src={picture.url}
            alt=""
            loading="lazy"
            className="size-11 flex-none rounded-lg bg-plaster object-cover"
          />
        )}
        <span className="mr-auto min-w-0">
          <span className="wrap-anywhere line-clamp-2 font-semibold leading-snug">{title}</span>
          {detail && <span className="block truncate text-small text-soft">{detail}</span>}
          {tag && <span className="tag mt-1 bg-sky">{tag}</span>}
        </span>
        <Icon of={ArrowDown01Icon} className={state.isOpen ? "rotate-180" : ""} />
      </button>
      {state.isOpen && (
        <div className="mb-5 grid grid-cols-1 gap-5 border-mint border-l-2 pl-2.5 sm:pl-5">
          <FieldProblem path={path} />
          {children}
        </div>
      )}
    </div>
  );
}
