// The rich-text control in Chromium, under the site's own security policy and with the styles that a page would get.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import express from "express";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { securityHeaders } from "~/http/headers";
import { PUBLIC_SOURCES } from "~/site/rendering/render.server";
import { filesBehind, POLYFILLS } from "~/ui/assets.server";
import { BUILD_TARGETS } from "../scripts/browser-targets";
import { lowerStyles } from "../scripts/lower-styles";
import { stylesUsedBy } from "../scripts/page-styles";
import { axeFindings, DESKTOP, PHONE, scrollsSideways, withBrowser } from "./support/browser";
import { listenOnLoopback } from "./support/loopback";

const newTab = withBrowser();
const ARTICLE = readFileSync("content/articles/root-canal-treatment-cost-nagpur.md", "utf8").split("\n---\n")[1];
let server;
let origin;

beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [react(), tailwindcss()],
    resolve: { alias: { "~": resolve("src") } },
    build: {
      write: false,
      assetsInlineLimit: 0,
      target: BUILD_TARGETS,
      rolldownOptions: { input: { page: "tests/support/rich-text-page.tsx", styles: "src/desk/desk.css" } },
    },
  });
  const named = (pattern) => output.find(({ fileName }) => pattern.test(fileName));
  const ours = output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => /(?<!node_modules.*)\.tsx?$/.test(id));
  const css = stylesUsedBy(named(/\.css$/).source, ours.map((id) => readFileSync(id, "utf8")).join(" "));
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Article</title>
    <style>${lowerStyles(css)}</style><body><script type="module" src="/${named(/page-.*\.js$/).fileName}"></script>`;

  const app = express();
  app.get("/", (_, response) => response.set(securityHeaders(null, null, null)).send(html));
  for (const { fileName, code, source } of output)
    app.get(`/${fileName}`, (_, response) =>
      response.type(fileName.split(".").at(-1)).send(Buffer.from(code ?? source)),
    );
  server = createServer(app);
  origin = await listenOnLoopback(server);
});
afterAll(() => server.close());

async function editing(value = "", options = {}) {
  const page = await newTab({ now: null, permissions: ["clipboard-read", "clipboard-write"], ...options });
  await page.goto(`${origin}/?${new URLSearchParams({ value })}`);
  const text = page.getByRole("textbox", { name: "Text" });
  await text.focus();
  const settled = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return {
    page,
    text,
    type: (words) => page.keyboard.type(words),
    async keys(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settled();
      }
    },
    async press(...names) {
      for (const name of names) {
        await page.getByRole("button", { name, exact: true }).click();
        await settled();
      }
    },
    /** Through the browser's own clipboard. */
    async paste(formats) {
      await page.evaluate((all) => {
        const blobs = Object.entries(all).map(([type, data]) => [
          `text/${type}`,
          new Blob([data], { type: `text/${type}` }),
        ]);
        return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      }, formats);
      await page.keyboard.press("ControlOrMeta+v");
    },
    saves: (markdown) => expect.poll(() => page.locator("form").getAttribute("data-markdown")).toBe(markdown),
  };
}

test("no script that a visitor can reach, or that an export holds, has any of the editor", () => {
  const files = [...filesBehind([...Object.values(PUBLIC_SOURCES), POLYFILLS])].filter((file) => file.endsWith(".js"));
  const hasEditor = (file) => /prosemirror|tiptap|softbreak/i.test(readFileSync(`build/client/${file}`, "utf8"));
  expect(files).toContainEqual(expect.stringContaining("common"));
  expect(files.filter(hasEditor)).toEqual([]);
});

test("looking reports no change, an edit touches one block, and undoing it gives the source back", async () => {
  const { page, text, type, keys, press, saves } = await editing(ARTICLE);
  await text.getByText("Indicative prices").click();
  await press("Link", "Close");
  await keys("End");
  expect(await page.locator("form").getAttribute("data-changes")).toBe("0");
  await type(" today");
  await saves(ARTICLE.trimStart().replace("## Indicative prices", "$& today"));
  await press("Undo");
  await saves(ARTICLE);
  await press("Redo");
  await saves(ARTICLE.trimStart().replace("## Indicative prices", "$& today"));
});

test("the toolbar formats what is typed", async () => {
  const { type, press, saves } = await editing();
  for (const [tool, words] of [
    ["Heading", "दातांची काळजी\n"],
    ["Subhead", "Daily\n"],
    ["Bold", "Brush "],
    ["Bold", "and "],
    ["Italic", "floss\n"],
    ["Italic", ""],
    ["Bullets", "One\nTwo\n\n"],
    ["Numbers", "First\n\n"],
    ["Quote", "Said\n\n- Typed"],
  ]) {
    await press(tool);
    await type(words);
  }
  await saves(
    "## दातांची काळजी\n\n### Daily\n\n**Brush** and _floss_\n\n- One\n- Two\n\n1. First\n\n> Said\n\n- Typed\n",
  );
});

test("typed * _ # and < stay text", async () => {
  const { text, type, saves } = await editing();
  await type("# a *b* _c_ <b>\n* d");
  await saves("\\# a \\*b\\* \\_c\\_ \\<b>\n\n\\* d\n");
  expect(await text.locator("p").allTextContents()).toEqual(["# a *b* _c_ <b>", "* d"]);
});

test("a paste from Word keeps its structure, and says that its pictures were left out", async () => {
  const { page, paste, saves } = await editing();
  await paste({ html: readFileSync("tests/fixtures/word-paste.html", "utf8"), plain: "After an extraction" });
  await saves(`## After an extraction

**Note:** bite on the gauze for _30 minutes_. See [our guide](https://example.com/care) and notes.

### At home

- Eat soft food
  - वरण भात
- Do **not** spit

1. Rinse
2. Rest

| Visit           | Fee  |
| --------------- | ---: |
| Check and X-ray | ₹500 |
|                 | ₹700 |
| Ask us          |      |
`);
  expect(await page.getByRole("status").textContent()).toContain("Add it with the Picture button");
});

test("a paste from Google Docs is bold only where it was", async () => {
  const { paste, saves } = await editing();
  const span = (words, style = "font-weight:400") => `<span style="${style};white-space:pre-wrap">${words}</span>`;
  const item = (words) => `<li aria-level="1"><p role="presentation">${span(words)}</p></li>`;
  await paste({
    html: `<b style="font-weight:normal" id="docs-internal-guid-1"><h2>${span("Gums")}</h2><p>${span("Brush ")}${span("twice", "font-weight:700")}${span(" daily", "font-style:italic")}</p><br><ul>${item("Floss")}<ul>${item("Gently")}</ul>${item("Rinse")}</ul></b>`,
    plain: "Gums",
  });
  await saves("## Gums\n\nBrush **twice** _daily_\n\n- Floss\n  - Gently\n- Rinse\n");
});

test("typed bullets, and items that each come in a list of their own, make one list", async () => {
  const { paste, saves } = await editing();
  const step = (number, words) => `<div><ol start="${number}"><li><p>${words}</p></li></ol></div>`;
  await paste({ html: `<p><b>•&nbsp;Soft</b> food</p><p>• Water</p>${step(1, "Rinse")}${step(2, "Rest")}` });
  await saves("- **Soft** food\n- Water\n\n1. Rinse\n2. Rest\n");
});

const CHAT = `[12/03, 10:15] Dr Asha: *After a filling* 🦷
Eat _slowly_, ~not~ today
- Rinse
• रोज *दोनदा* घासा
[12/03, 10:16] Dr Asha: 1. Call us
2. See www.example.com`;
const CHAT_MARKDOWN = `**After a filling** 🦷\\
Eat _slowly_, ~~not~~ today

- Rinse
- रोज **दोनदा** घासा

1. Call us
2. See [www.example.com](https://www.example.com)
`;

test("WhatsApp messages are read alike from the clipboard and from an Android keyboard", async () => {
  const { page, paste, keys, saves } = await editing();
  await paste({ plain: CHAT });
  await saves(CHAT_MARKDOWN);
  await keys("ControlOrMeta+z");
  await saves("");
  await page.keyboard.insertText(CHAT);
  await saves(CHAT_MARKDOWN);
});

test("a few pasted words join their sentence, and several lines stay in their cell or list", async () => {
  const { text, paste, keys, type, saves } = await editing("Brush\n\n- One\n\n| A | B |\n|-|-|\n| c | d |\n");
  await keys("End");
  await paste({ plain: " *twice* " });
  await type("daily");
  await text.getByText("One").click();
  await keys("End", "Enter");
  await paste({ plain: "- Two\n- Three" });
  await text.getByText("c", { exact: true }).click();
  await keys("End");
  await paste({ plain: "at\n- dog" });
  await saves(
    "Brush **twice** daily\n\n- One\n- Two\n- Three\n\n| A       | B   |\n| ------- | --- |\n| cat dog | d   |\n",
  );
});

test("pasted scripts, links to scripts and outside pictures do nothing, even with no policy to stop them", async () => {
  const { page, text, paste, saves } = await editing("", { bypassCSP: true });
  const html = `<p onclick="window.ran=1">Safe <a href="javascript:window.ran=1">words</a><script>window.ran=1</script><img src="/none.png" onerror="window.ran=1"></p>`;
  await paste({ html, plain: "Safe words" });
  await saves("Safe words\n");
  await text.getByText("words").click();
  expect(await text.innerHTML()).toBe("<p>Safe words</p>");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("facts and pictures are picked, and survive being cut and pasted", async () => {
  const { text, type, keys, press, saves } = await editing();
  await type("Call ");
  await press("Fact", "Phone number");
  await type(" now");
  await press("Picture");
  await type("After");
  const markdown = "Call {clinic.phone} now\n\n![Our \\[new\\] door](<photos/front door.jpg>)\n\nAfter\n";
  await saves(markdown);
  expect(await text.locator("p").first().textContent()).toBe("Call Phone number now");
  await keys("ControlOrMeta+a", "ControlOrMeta+x");
  await saves("");
  expect(await text.getAttribute("aria-invalid")).toBe("true");
  await keys("ControlOrMeta+v");
  await saves(markdown);
  await text.getByRole("img", { name: "door" }).click();
  await press("Picture", "Remove picture");
  await saves("Call {clinic.phone} now\n\nAfter\n");
});

test("a link is picked or typed, changed and removed, and never sends the form", async () => {
  const { page, text, type, keys, press, saves } = await editing();
  const [pages, address] = [page.getByLabel("A page of your site"), page.getByLabel("Or a web address")];
  await press("Link");
  await pages.selectOption("Fees");
  await press("Add link");
  await type(" or call");
  await keys(...Array(4).fill("Shift+ArrowLeft"));
  await press("Link");
  await pages.selectOption("Call the clinic");
  await press("Add link");
  await saves("[Fees](/fees) or [call](tel:{clinic.phone})\n");

  await text.getByText("Fees").click();
  await press("Link");
  expect(await pages.inputValue()).toBe("/fees");
  await address.fill("javascript:alert(1)");
  await keys("Enter");
  expect(await page.getByRole("alert").textContent()).toContain("such as www.example.com");
  await address.fill("example.com/fees");
  await keys("Enter");
  await text.getByText("call").click();
  await press("Link", "Remove link");
  await saves("[Fees](https://example.com/fees) or call\n");
});

test("a table gains and loses rows and columns", async () => {
  const { type, press, saves } = await editing("Fees\n");
  await press("Table");
  await type("A\nB\nc\nd\ne\nf\ng");
  await press("Table", "Add column");
  await saves(
    "Fees\n\n| A   |     | B   |\n| --- | --- | --- |\n| c   |     | d   |\n| e   |     | f   |\n| g   |     |     |\n",
  );
  await press("Table", "Add row", "Table", "Remove column", "Table", "Remove row");
  await saves("Fees\n\n|     | B   |\n| --- | --- |\n|     | d   |\n|     | f   |\n|     |     |\n");
  await press("Table", "Remove table");
  await saves("Fees\n");
});

test("a keyboard reaches every tool, and can leave a table", async () => {
  const { page, type, keys, saves } = await editing();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await keys("Shift+Tab", "ArrowRight", "ArrowRight", "Enter");
  await type("Call");
  await keys("Shift+Tab", "End", "ArrowLeft", "ArrowLeft", "Enter", "Escape");
  expect(await focused()).toBe("Text");
  await keys("Shift+Tab", "Enter", "Tab", "Tab", "Enter");
  await saves("**Call{clinic.phone}**\n");
  await keys("Shift+Tab", "ArrowLeft", "Enter", ...Array(6).fill("Tab"));
  expect(await focused()).toBe("Save");
});

test.each([PHONE, DESKTOP])("at $width px the toolbar stays in view, fits a thumb and passes axe", async (viewport) => {
  const { page, text, press } = await editing(ARTICLE, { viewport, hasTouch: true });
  await text.getByText("If money is tight").tap();
  for (const button of await page.getByRole("toolbar").getByRole("button").all()) {
    const { y, width, height } = await button.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(60);
  }
  await press("Link");
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});
