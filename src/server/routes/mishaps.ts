import { type Scene, type View, view } from "~/server/page";
import NotFoundPage from "~/web/pages/not-found";
import TroublePage from "~/web/pages/trouble";

export function notFoundView({ locale }: Scene): View {
  return view(NotFoundPage, {}, { title: locale.words.notFound.title, description: locale.words.notFound.text });
}

export function troubleView({ locale }: Scene, status: number): View {
  const { title, failed, tooLarge, unreadable } = locale.words.trouble;
  const refusal = status === 413 ? tooLarge : unreadable;
  const text = status >= 500 ? failed : refusal;
  return view(TroublePage, { text }, { title, description: text });
}
