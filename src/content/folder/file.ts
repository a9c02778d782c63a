import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { describeIssue, type Field } from "~/content/fields/define";
import { lenient, type Scope, scopes } from "~/content/fields/scope";
import { isGroup } from "~/content/fields/shape";
import type { Fault, Problem, Report } from "~/content/problem";
import { keyOf } from "./names";
import { normalise } from "./normalise";
import { overlay } from "./overlay";
import type { Source } from "./source";
import type { TranslationSources } from "./translation-sources";

// A file with more problems than this is probably the wrong file altogether.
const MOST_REPORTS = 300;

const TOO_LITTLE_LEFT: Fault = {
  message: "This is off the site: too little is left without the sample's claims and the treatments that are off.",
  fix: 'Write your own in their place. "dental-site check --launch" lists the claims.',
};

/** One file and its schema. Whatever is wrong with it is added to the list that it is given. */
export class ContentFile<Output> {
  readonly key: string;
  /** Normalised but not checked, for what other files need to know first. */
  readonly data: unknown;
  /** True once reading it has given a result. */
  isUsable = false;
  /** The English file that this one translates, whose faults are not reported again here. */
  original: ContentFile<Output> | null = null;
  private faults = new Set<string>();
  private reports = 0;

  constructor(
    readonly schema: Field<Output>,
    private readonly source: Source,
    private readonly problems: Problem[],
    private readonly notices: Problem[],
  ) {
    this.key = keyOf(source.file);
    this.data = normalise(schema, source.data, this.reportTo(problems));
  }

  reportTo(problems: Problem[]): Report {
    return (path, fault) => {
      if (problems === this.problems && ++this.reports > MOST_REPORTS) return;
      problems.push({ file: this.source.file, line: this.source.lineOf(path), path, ...fault });
    };
  }

  /** Reports every fault, and is null only if one is in this file's own words and has no entry in `substitutes`. */
  read(scope: Scope, substitutes: Record<string, unknown> = {}): Output | null {
    return this.check(scope, this.data, this.data, substitutes);
  }

  /** This file's words laid over the English data. What it leaves out is added to `gaps`. */
  readOver(english: unknown, scope: Scope, sources: TranslationSources, gaps: Problem[]): Output | null {
    const reportStale = this.reportTo(this.notices);
    const overlaid = overlay(this.schema, english, this.data, {
      file: this.key,
      sources,
      wrong: this.reportTo(this.problems),
      incomplete: this.reportTo(gaps),
      stale: (path, { message, fix }) => reportStale(path, { message, fix: `${fix} Until then the English shows.` }),
    });
    return this.check(scope, english, overlaid, {});
  }

  private check(scope: Scope, english: unknown, data: unknown, substitutes: Record<string, unknown>): Output | null {
    // As it was typed, so that each fault has its own line.
    const strict = scopes.run(scope, () => v.safeParse(this.schema, data));
    const issues = (strict.issues ?? []).map(describeIssue);
    const report = this.reportTo(this.problems);
    for (const { path, fault } of issues) if (!this.original?.faults.has(fault.message)) report(path, fault);
    this.faults = new Set(issues.map(({ fault }) => fault.message));

    const adapted = scope.adapt((this.original ?? this).key, this.schema, english, data);
    const replaced = Object.entries(substitutes).filter(([name]) => issues.some(({ path }) => path[0] === name));
    const patched = isGroup(adapted) ? { ...adapted, ...Object.fromEntries(replaced) } : adapted;
    const isAsTyped = strict.success && isDeepStrictEqual(adapted, data);
    const result = isAsTyped ? strict : scopes.run(lenient(scope), () => v.safeParse(this.schema, patched));
    if (strict.success && !result.success && !this.original) this.reportTo(this.notices)([], TOO_LITTLE_LEFT);
    this.isUsable = result.success;
    return result.success ? result.output : null;
  }
}
