// Finds English that is left in a Marathi or Hindi page or mail.

const NAMES =
  /(https?|tel):\S+|\S+@\S+|DENT-[\w-]+|Nagpur Family Dental|WhatsApp|Facebook|Instagram|Google( Maps)?|Invisalign|\b(RCT|TMJ|TMD|F8|BDS|MDS|MA|EMI|3D|HbA1c|ppm)\b/g;

export const englishIn = (text) => text.replace(NAMES, "").match(/[a-z][a-z ]*/gi) ?? [];

/** In the page, or in this HTML. Hidden menus and what a screen reader says count too. Words marked as English do not. */
export async function strayEnglish(page, html) {
  const words = await page.evaluate((served) => {
    const { documentElement } = served ? new DOMParser().parseFromString(served, "text/html") : document;
    const copy = documentElement.cloneNode(true);
    for (const element of copy.querySelectorAll("script, style, [lang=en]")) element.remove();
    const spoken = ["alt", "aria-label", "aria-roledescription", "title", "placeholder", "label"];
    const own = (element) => [...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data);
    return [...copy.querySelectorAll("*")].flatMap((one) => [...own(one), ...spoken.map((a) => one.getAttribute(a))]);
  }, html);
  return englishIn(words.join("\n"));
}
