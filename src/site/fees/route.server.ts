import { paths, servicePath } from "~/domain/paths";
import { type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import type { FeeLine } from "~/ui/fee-list";
import FeesPage from "./fees.page";

/** The consultation, then each treatment's fee, or those of one treatment page. */
export function feeLines({ content: { fees }, site, locale }: PageContext, service?: string): FeeLine[] {
  const { consultation, treatments = [] } = fees ?? {};
  const hasPage = (slug: string): boolean => site.byLanguage.en.services.some((one) => one.slug === slug && one.page);
  const lines = treatments
    .filter(({ services }) => !service || services.includes(service))
    .map(({ services, ...line }) => {
      const page = !service && services.find(hasPage);
      return page ? { ...line, to: servicePath(page) } : line;
    });
  if (!consultation || (service && lines.length === 0)) return lines;
  return [{ name: locale.words.fees.consultation, price: consultation, note: null }, ...lines];
}

export function feesPage(context: PageContext): PublicPage[] {
  const { fees, clinic } = context.content;
  if (!fees) return [];
  const { title, description } = context.locale.words.fees;
  const render = (): View =>
    view(
      FeesPage,
      { lines: feeLines(context), waysToPay: fees.waysToPay },
      { title, description: description(clinic.name) },
    );
  return [{ path: paths.fees, view: render }];
}
