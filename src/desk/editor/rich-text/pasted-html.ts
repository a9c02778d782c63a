// Tidies HTML from Word, Google Docs or a web page. Tiptap then keeps only the elements that it knows.
import { BULLETS } from "~/content/fields/typed-markdown";
import { type ListLine, listHtml } from "./pasted-lists";
import { withoutInvisibles } from "./pasted-text";

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const BLOCKS = `p, div, li, ul, ol, blockquote, pre, table, tbody, thead, tr, td, th, ${HEADINGS}`;

const all = (root: Element, selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
const styleOf = (element: Element): string => element.getAttribute("style") ?? "";
const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

function rename(element: Element, tag: string): HTMLElement {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
  return renamed;
}

/** Headings and a table's first row are bold already. */
function removeBold(root: Element): void {
  for (const element of all(root, "b, strong")) unwrap(element);
  for (const element of all(root, "[style]")) element.style.removeProperty("font-weight");
}

function headingLevel(element: HTMLElement): number {
  if (element.matches(".MsoTitle")) return 0;
  const named = /^H(\d)$/.exec(element.tagName) ?? /MsoHeading(\d)/.exec(element.className);
  return Number(named?.[1] ?? element.getAttribute("aria-level") ?? 2);
}

/** The article's title is its only h1. The top level that is pasted becomes a heading, and the rest subheadings. */
function tidyHeadings(body: HTMLElement): void {
  const headings = all(body, `${HEADINGS}, [role=heading], .MsoTitle, [class^=MsoHeading]`);
  const top = Math.min(...headings.map(headingLevel).filter((level) => level > 0));
  for (const heading of headings) removeBold(rename(heading, headingLevel(heading) <= top ? "h2" : "h3"));
}

const TYPED_BULLET = new RegExp(`^\\s*[${BULLETS}]`);

/** Null unless it is one of the paragraphs that Word makes a list from, or starts with a typed bullet. */
function wordListDepth(element: Element | null): number | null {
  if (!element?.matches("p")) return null;
  const level = /mso-list:\s*l\d+\s+level(\d+)/i.exec(styleOf(element))?.[1];
  if (level) return Number(level);
  return TYPED_BULLET.test(element.textContent ?? "") ? 1 : null;
}

function rebuildWordLists(body: HTMLElement): void {
  let lines: ListLine[] = [];
  for (const paragraph of all(body, "p")) {
    const depth = wordListDepth(paragraph);
    if (depth === null) continue;
    const marker = all(paragraph, "span").find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
    marker?.remove();
    const html = marker ? paragraph.innerHTML : paragraph.innerHTML.replace(new RegExp(`[${BULLETS}]`), "");
    lines.push({ depth, marker: marker?.textContent?.trim() ?? "", html });
    if (wordListDepth(paragraph.nextElementSibling) === null) {
      paragraph.insertAdjacentHTML("afterend", listHtml(lines));
      lines = [];
    }
    paragraph.remove();
  }
}

/** In Markdown a cell is one line, and spans one row and one column. */
function tidyTable(table: HTMLTableElement): void {
  const rows = [...table.rows];
  if (table.caption) table.before(rename(table.caption, "p"));
  // A table of one cell is a box around some text.
  if (rows.length === 1 && rows[0]?.cells.length === 1) {
    table.replaceWith(...(rows[0].cells[0]?.childNodes ?? []));
    return;
  }
  const grid: HTMLElement[][] = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of [...row.cells]) {
      while (grid[top]?.[left]) left++;
      for (const line of grid.slice(top, top + (cell.rowSpan || 1)))
        for (let at = left; at < left + cell.colSpan; at++) line[at] = table.ownerDocument.createElement("td");
      const align = (cell.querySelector("p") ?? cell).style.textAlign || cell.style.textAlign || cell.align;
      for (const block of all(cell, `${BLOCKS}, br`)) block.replaceWith(" ", ...block.childNodes, " ");
      if (top === 0) removeBold(cell);
      grid[top]?.[left]?.append(...cell.childNodes);
      if (align === "center" || align === "right") grid[top]?.[left]?.setAttribute("align", align);
    }
    row.replaceChildren(...Array.from(grid[top] ?? [], (cell) => cell ?? table.ownerDocument.createElement("td")));
  });
}

export function cleanHtml(html: string): string {
  // A parsed document runs no scripts and loads no pictures.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const unwanted = "script, style, img, svg, del, .MsoCommentReference, .msocomtxt, .Apple-interchange-newline";
  for (const element of all(body, unwanted)) element.remove();
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = withoutInvisibles(texts.currentNode.nodeValue ?? "");

  for (const block of all(body, `p, ${HEADINGS}`)) if (!block.textContent?.trim()) block.remove();
  // Google Docs wraps everything in a <b> that is not bold, and puts a <br> for each empty paragraph.
  for (const wrapper of all(body, "b[id^=docs-internal-guid]")) unwrap(wrapper);
  for (const gap of all(body, "body > br")) if (gap.previousElementSibling?.matches(BLOCKS)) gap.remove();
  // These lead to a place in the other document or site.
  for (const link of all(body, "a[href^='#'], a[href^='/']")) unwrap(link);
  for (const code of all(body, "code")) unwrap(code);
  for (const code of all(body, "pre")) rename(code, "p").style.whiteSpace = "pre-wrap";

  tidyHeadings(body);
  for (const table of [...body.querySelectorAll("table")].reverse()) {
    if (table.querySelector("td, th")) tidyTable(table);
    else table.remove();
  }
  rebuildWordLists(body);
  return body.innerHTML;
}
