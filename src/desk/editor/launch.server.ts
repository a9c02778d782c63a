// The launch review: the list of `check --launch`, with a button for each line.
import { DECISIONS, decideClaims, namesFile } from "~/content/editing/claims";
import { ContentDraft, splitKey } from "~/content/editing/draft";
import { type LaunchBlocker, launchBlockers, launchConfirmations } from "~/content/launch";
import { sampleClaims, type WaitingClaim } from "~/content/sample/claims";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { renderPage } from "~/desk/shell/render.server";
import { withValueAt } from "~/domain/form-values";
import { paths, withQuery } from "~/domain/paths";
import { hasWorkingDevice } from "~/store/devices";
import LaunchPage, { type LaunchProps } from "./launch.page";
import type { Place, Reply } from "./model";
import { previewOf } from "./preview.server";
import { openDraft, refusal, saveEdit } from "./replies.server";
import { PLACES, type Screen, screenFor } from "./screens.server";

const PUT_RIGHT_AT: Record<LaunchBlocker["area"], Place[]> = {
  clinic: [PLACES.clinic],
  branches: [PLACES.branches],
  address: [],
  told: [
    { title: "Alerts", href: deskPaths.alerts },
    { title: "Mail", href: deskPaths.mail },
  ],
};

/** Where a claim is made, and in which words. With none, it is the whole page. */
function placesOf(
  { server }: DeskContext,
  draft: ContentDraft,
  { id, files }: WaitingClaim,
): { screen: Screen; words: string }[] {
  const { texts = [] } = sampleClaims().find((claim) => claim.id === id) ?? {};
  return files.flatMap((key) => {
    const screen = screenFor(draft, key);
    const own = texts.filter(({ file }) => namesFile(server.site(), file, key));
    own.sort((a, b) => Number(a.is.endsWith(".svg")) - Number(b.is.endsWith(".svg")));
    return screen ? [{ screen, words: own[0]?.is.replace(/\[([^\]]*)\]\([^)]*\)|\*\*/g, "$1") ?? "" }] : [];
  });
}

function propsOf(context: DeskContext, draft: ContentDraft): LaunchProps {
  const { server } = context;
  const site = server.site();
  const { keep = [], remove = [] } = site.confirmed ?? {};
  const problems = server.content.problems().map(({ file, path, message, fix }) => {
    const { key, language } = splitKey(file);
    const screen = screenFor(draft, key, path);
    const href = screen && withQuery(screen.href, { language: language === "en" ? null : language });
    return {
      message: `${message} ${screen ? "" : `(${file}) ${fix}`}`,
      places: href ? [{ title: screen.title, href }] : [],
    };
  });
  return {
    blockers: [
      ...launchBlockers(site, server.settings, hasWorkingDevice(server.db)).map(({ area, message, fix }) => ({
        message: area === "address" ? `${message} Ask whoever runs the server: ${fix}` : message,
        places: PUT_RIGHT_AT[area],
      })),
      ...server
        .systemProblems()
        .filter(({ isWarning }) => !isWarning)
        .map(({ message }) => ({ message, places: [{ title: "Problems", href: deskPaths.problems }] })),
      ...problems,
    ],
    confirmations: launchConfirmations(site),
    claims: site.waitingClaims.map((claim) => ({
      id: claim.id,
      says: claim.says,
      places: placesOf(context, draft, claim).map(({ screen, words }) => ({
        title: screen.title,
        href: withQuery(screen.href, { find: claim.id }),
        words: words.endsWith(".svg") ? "" : words,
      })),
    })),
    decided: sampleClaims()
      .filter(({ id }) => keep.includes(id) || remove.includes(id))
      .map(({ id, says }) => ({ id, says, isKept: keep.includes(id) })),
  };
}

export async function launchPage(context: DeskContext): Promise<void> {
  await renderPage(context, "Launch review", LaunchPage, propsOf(context, await openDraft(context)));
}

async function showInPlace(context: DeskContext): Promise<Reply> {
  const { server, answers } = context;
  const claim = server.site().waitingClaims.find(({ id }) => id === answers.line("id"));
  const found = claim && placesOf(context, await openDraft(context), claim)[Number(answers.line("place"))];
  if (!claim || !found) return refusal("This claim has been dealt with meanwhile.");
  // The reasons to choose the clinic stand beside the forms.
  const screen = found.screen.key === "clinic" ? { ...found.screen, page: paths.quickForm } : found.screen;
  // It may stand on a page, or in an entry, that another claim keeps off the site.
  const ids = server.site().withheldClaims.map(({ id }) => id);
  const reply = await previewOf(context, screen, (draft) => decideClaims(draft, ids, "keep"));
  return reply.kind === "preview" ? { ...reply, find: found.words } : reply;
}

function act(context: DeskContext): Promise<Reply> | Reply {
  const { answers, server } = context;
  const intent = answers.line("intent");
  if (intent === "preview") return showInPlace(context);
  const decision = DECISIONS.find((one) => one === intent);
  const claims = sampleClaims().filter(({ id }) => answers.all("id").includes(id));
  if (decision && claims.length > 0) {
    const verb = { keep: "Kept", remove: "Removed", undecided: "Reopened" }[decision];
    const what = claims.length > 1 ? `${claims.length} claims of the sample` : `the claim “${claims[0]?.says}”`;
    return saveEdit(context, `${verb} ${what}`, (draft) =>
      decideClaims(
        draft,
        claims.map(({ id }) => id),
        decision,
      ),
    );
  }
  const confirmation = launchConfirmations(server.site()).find(({ name }) => name === answers.line("id"));
  if (!confirmation) return refusal("That is not on the list.");
  const isGiven = intent === "confirm";
  return saveEdit(context, `${isGiven ? "Confirmed" : "No longer confirms"} ${confirmation.what}`, (draft) =>
    draft.update("launch", (launch) => withValueAt(launch, [confirmation.name], { en: isGiven ? "yes" : "no" })),
  );
}

export async function postLaunch(context: DeskContext): Promise<void> {
  const reply = await act(context);
  const saved = new ContentDraft(context.server.content.snapshot());
  context.response.json(reply.kind === "done" ? { ...reply, props: propsOf(context, saved) } : reply);
}
