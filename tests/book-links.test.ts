import { expect, test } from "vitest";
import { splitLanguage } from "~/domain/language";
import { FORM_AT } from "~/domain/paths";
import { publicationOf } from "~/site/rendering/publication.server";
import { withBrowser } from "./support/browser";
import { runExport } from "./support/export";
import { hrefs, serving } from "./support/pages";

const newTab = withBrowser();
const site = serving(newTab);
const exported = serving(newTab, runExport);

const linksIn = (html) => [...html.matchAll(/<a [^>]*?href="(\/[^"]*)"/g)].map(([, href]) => href);
const toBookingForms = (links) =>
  links
    .map((href) => new URL(href, site.url))
    .filter(({ pathname }) => ["quick", "exact", "family"].includes(FORM_AT[splitLanguage(pathname).path]));

test.each([
  ["the server", site],
  ["an export", exported],
])("on %s, every Book link on every treatment's page names the treatment", async (_, host) => {
  const addresses = [...publicationOf(site.server).pages.keys()].filter((path) => path.includes("/services/"));
  expect(new Set(addresses.map((path) => splitLanguage(path).language)).size).toBe(3);
  for (const address of addresses) {
    const links = toBookingForms(linksIn(await host.html(address)));
    const wanted = [splitLanguage(address).language, `?service=${address.split("/").pop()}`];
    // The header, the drawer, the top of the page, the closing band and the bar.
    expect(links.length, address).toBeGreaterThanOrEqual(5);
    for (const { pathname, search } of links)
      expect([splitLanguage(pathname).language, search], address).toEqual(wanted);
  }
});

test("the links stay so once scripts run, and other pages choose nothing", async () => {
  const queries = async (path) => {
    const page = await site.open(path);
    return new Set(toBookingForms(await hrefs(page.locator("a"))).map(({ search }) => search));
  };
  expect(await queries("/services/invisalign-in-nagpur")).toEqual(new Set(["?service=invisalign-in-nagpur"]));
  expect(await queries("/about")).toEqual(new Set([""]));
});
