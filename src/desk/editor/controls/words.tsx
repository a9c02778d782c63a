// A field of words: the English, and under it the chosen translation.
import { type ReactNode, useRef } from "react";
import { BEHIND } from "~/desk/editor/model";
import { type Leaf, leafOf, TRANSLATIONS } from "~/domain/form-values";
import { LANGUAGE_NAMES, type Language } from "~/domain/language";
import { claimsIn, controlId, type FieldProps, useForm, withFactsFilled } from "./form-context";
import { FieldProblem, Hint, LabelText, Note, useControl } from "./labelled";
import { ProseControl } from "./prose";

/** For a browser that cannot size the box to its text. */
const LETTERS_A_ROW = 34;

function withWords(leaf: Leaf, language: Language, words: string): Leaf {
  const checked = leaf.checked ?? [];
  if (language === "en") return { ...leaf, en: words, checked: [], behind: TRANSLATIONS.filter((one) => leaf[one]) };
  return {
    ...leaf,
    [language]: words,
    checked: [...new Set([...checked, language])],
    behind: leaf.behind?.filter((one) => one !== language),
  };
}

function Words({ field, value, path, language }: FieldProps & { language: Language }): ReactNode {
  const { choices, change } = useForm();
  const control = useControl(field, path, language);
  const box = useRef<HTMLTextAreaElement>(null);
  const words = leafOf(value)[language] ?? "";
  const set = (next: string): void => change(path, (leaf) => withWords(leafOf(leaf), language, next));
  const isEnglish = language === "en";
  const label = isEnglish ? (
    <LabelText field={field} />
  ) : (
    <>
      <span className="sr-only">{field.label}, </span>
      <span lang={language}>{LANGUAGE_NAMES[language]}</span>
    </>
  );

  function insert(fact: string): void {
    const { selectionStart = words.length, selectionEnd = words.length } = box.current ?? {};
    set(words.slice(0, selectionStart) + fact + words.slice(selectionEnd));
    box.current?.focus();
  }
  const filled = withFactsFilled(choices, words);
  const textarea = (
    <textarea
      {...control}
      ref={box}
      lang={language}
      rows={Math.ceil(words.length / LETTERS_A_ROW) || 1}
      value={words}
      placeholder={isEnglish || field.kind !== "name" ? undefined : "As in English"}
      onChange={({ target }) => set(target.value)}
      className="input field-sizing-content resize-none"
    />
  );

  return (
    <div className="group/words">
      <div className="relative">
        <label htmlFor={control.id} className={`field-label ${field.kind === "text" ? "pr-24" : ""}`}>
          {label}
        </label>
        {field.kind === "text" && choices.facts.length > 0 && (
          <select
            aria-label={`Insert a fact into ${field.label}`}
            value=""
            onChange={({ target }) => insert(target.value)}
            className="invisible absolute -top-2 right-0 h-10 w-24 appearance-none text-right font-semibold text-leaf text-small group-focus-within/words:visible"
          >
            <option value="">Insert a fact</option>
            {choices.facts.map((fact) => (
              <option key={fact.value} value={fact.value}>
                {fact.label}
              </option>
            ))}
          </select>
        )}
      </div>
      {isEnglish && <Hint field={field} path={path} />}
      {field.kind === "markdown" ? (
        <ProseControl
          id={control.id}
          label={isEnglish ? field.label : `${field.label}, ${LANGUAGE_NAMES[language]}`}
          lang={language}
          invalid={Boolean(control["aria-invalid"])}
          value={words}
          onChange={set}
          plain={textarea}
        />
      ) : (
        textarea
      )}
      {isEnglish && field.kind !== "markdown" && filled !== words && (
        <p className="wrap-anywhere mt-1.5 text-small text-soft">Reads as: {filled}</p>
      )}
      <FieldProblem path={path} language={language} />
    </div>
  );
}

export function ClaimNotes({ field, value, path }: FieldProps): ReactNode {
  const { claims, wanted } = useForm();
  return claimsIn(claims, leafOf(value).en, field.kind === "markdown").map(({ id, is, note }) => (
    <Note key={is}>
      <p data-wanted={id === wanted ? controlId(path) : undefined}>{note}</p>
    </Note>
  ));
}

export function WordsField(props: FieldProps): ReactNode {
  const { language, problems, change, wanted } = useForm();
  const leaf = leafOf(props.value);
  const isProse = props.field.kind === "markdown";
  const hasProblem = (one: Language): boolean =>
    problems.some(({ path, language }) => path && controlId(path, language) === controlId(props.path, one));
  const shown = TRANSLATIONS.filter((one) => (one === language && leaf.en.trim()) || hasProblem(one));
  return (
    <div>
      {isProse && <ClaimNotes {...props} />}
      <Words {...props} language="en" />
      {!isProse && <ClaimNotes {...props} />}
      {shown.map((one) => (
        <div key={one} className="mt-3 border-sun border-l-4 pl-3">
          <Words {...props} language={one} />
          {leaf[one] && leaf.behind?.includes(one) && (
            <Note>
              <span data-wanted={wanted === BEHIND ? controlId(props.path, one) : undefined}>
                The English has changed, so readers get that until this changes too.
              </span>{" "}
              <button
                type="button"
                onClick={() => change(props.path, () => withWords(leaf, one, leaf[one] ?? ""))}
                className="link tap"
              >
                It is still right
              </button>
            </Note>
          )}
        </div>
      ))}
    </div>
  );
}
