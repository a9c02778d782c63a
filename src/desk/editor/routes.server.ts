// None of these names who may call it, so all are the owner's alone.
import type { DeskRoute } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { EDIT_PAGE_PATH } from "~/http/owner-link";
import { editPage, type FindScreen, postEdit, postNew } from "./edit.server";
import { firstRunPage, postFirstRun } from "./first-run.server";
import { historyPage, postUndo } from "./history.server";
import { launchPage, postLaunch } from "./launch.server";
import { editorOfPage, listPage, sitePage } from "./lists.server";
import { UPLOAD_CHUNK_BYTES } from "./model";
import { postDeletePhoto, postUpload } from "./photos.server";
import { sendPicture } from "./preview.server";
import { COLLECTIONS, type Collection, itemScreen, SCREENS, screenFor } from "./screens.server";

/** A file may have 1 MB. A post holds its three languages, before and after. */
const FORM_BYTES: number = 8 * 2 ** 20;

function formRoutes(path: string, find: FindScreen): DeskRoute[] {
  return [
    { method: "get", path, handle: (context) => editPage(context, find) },
    { method: "post", path, handle: (context) => postEdit(context, find), postBytes: FORM_BYTES },
  ];
}

function collectionRoutes(collection: Collection): DeskRoute[] {
  const { href, folder, itemName } = collection;
  const added = itemScreen(collection, "", `New ${itemName}`);
  return [
    { method: "get", path: href, handle: (context) => listPage(context, collection) },
    { method: "get", path: added.href, handle: (context) => editPage(context, () => added) },
    { method: "post", path: added.href, handle: (context) => postNew(context, collection), postBytes: FORM_BYTES },
    ...formRoutes(`${href}/:slug`, (draft, { request }) => screenFor(draft, `${folder}/${request.params.slug}`)),
  ];
}

export const EDITOR_ROUTES: DeskRoute[] = [
  { method: "get", path: deskPaths.site, handle: sitePage },
  { method: "get", path: EDIT_PAGE_PATH, handle: editorOfPage },
  { method: "get", path: deskPaths.firstRun, handle: firstRunPage },
  { method: "post", path: deskPaths.firstRun, handle: postFirstRun },
  { method: "get", path: deskPaths.launch, handle: launchPage },
  { method: "post", path: deskPaths.launch, handle: postLaunch },
  { method: "get", path: deskPaths.history, handle: historyPage },
  { method: "post", path: deskPaths.history, handle: postUndo },
  { method: "get", path: deskPaths.picture, handle: sendPicture },
  { method: "post", path: deskPaths.upload, handle: postUpload, postBytes: 2 * UPLOAD_CHUNK_BYTES },
  { method: "post", path: deskPaths.deletePhoto, handle: postDeletePhoto },
  ...SCREENS.flatMap((screen) => formRoutes(screen.href, () => screen)),
  ...COLLECTIONS.flatMap(collectionRoutes),
];
