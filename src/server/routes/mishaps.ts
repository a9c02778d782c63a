import { type PageContext, type View, view } from "~/server/page";
import NotFoundPage from "~/web/pages/not-found";
import ErrorPage from "~/web/pages/trouble";

export function notFoundView({ locale }: PageContext): View {
  return view(NotFoundPage, {}, { title: locale.words.notFound.title, description: locale.words.notFound.text });
}

export function errorView({ locale }: PageContext, status: number): View {
  const { title, failed, tooLarge, unreadable } = locale.words.trouble;
  const refusal = status === 413 ? tooLarge : unreadable;
  const text = status >= 500 ? failed : refusal;
  return view(ErrorPage, { text }, { title, description: text });
}
