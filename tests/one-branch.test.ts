// A clinic with one branch, a landline, and two Saturdays off each month.
import { describe, expect, test } from "vitest";
import { locales } from "~/i18n/locales";
import { wordingOf } from "~/i18n/wording";
import { sendToProviders } from "~/site/booking/send";
import { publicationOf } from "~/site/rendering/publication.server";
import { current, staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { graphOf } from "./support/pages";
import { siteForTest } from "./support/site";
import { aRequest } from "./support/store";

const HOURS = "{ Mon-Sat: 10 am - 8 pm, 2nd & 4th Sat: closed }";
const WITH_SUNDAY = HOURS.replace(" }", ", Sun: 11 am - 2 pm }");

function clinic({ office = HOURS, whatsapp = "" } = {}) {
  const withoutSecondBranch = (text) => text.replace(/^ {2}jaripatka:\n( {4}.*\n)+/m, "");
  const facts = (text) =>
    withoutSecondBranch(text)
      .replace(/^phone:.*/m, "phone: 020 2500 0001")
      .replace(/^whatsapp:.*/m, `whatsapp: ${whatsapp}`)
      .replace(/^officeHours:\n( .*\n)+/m, `officeHours: ${office}\n`)
      .replace(/^ {4}hours:\n( {6}.*\n)+/m, `    hours: ${HOURS}\n`)
      .replace("emailRequired: yes", "emailRequired: no");
  return siteForTest({
    edits: {
      "clinic.yaml": facts,
      "mr/clinic.yaml": withoutSecondBranch,
      "hi/clinic.yaml": withoutSecondBranch,
      "booking.yaml": (text) => text.replace("offerClosingTime: yes", ""),
    },
  });
}

const bodyOf = async (reply) => (await (await reply).text()).split("<body")[1].replace(/<script.*?<\/script>/gs, "");

async function send(site, form, changes = {}) {
  const { branch, ...answers } = FORMS[form].answers;
  return (await site.post(FORMS[form].path, { ...answers, ...changes }, { accept: "application/json" })).json();
}

describe("a landline", () => {
  test("shows as one on every page, with no link to chat with it", async () => {
    const site = await clinic();
    for (const path of publicationOf(site.server).pages.keys()) {
      const body = await bodyOf(site.get(path || "/"));
      expect(body, path).toContain("020 2500 0001");
      expect(body, path).not.toMatch(/wa\.me\/\d/);
    }
    expect(JSON.stringify(await send(site, "quick"))).not.toContain("wa.me/9120");
  }, 120_000);

  test("hands an export's request over by e-mail, and claims no sending", async () => {
    const site = await clinic();
    const wording = wordingOf(publicationOf(site.server).contexts.en.content, locales.en);
    const outcome = await sendToProviders(aRequest(), { providers: { formspree: null, emailJs: null } }, wording, 0);
    expect(outcome).toEqual({ kind: "hand-over", draft: expect.stringMatching(/^mailto:hello@example.com\?subject=/) });
    expect(wording.words.sending.handOverText).toMatch(/^Nothing has been sent yet.*e-mail/);
  });

  test("has its links back with a number for chats", async () => {
    const site = await clinic({ whatsapp: "90000 00009" });
    expect(await bodyOf(site.get("/contact"))).toContain("wa.me/919000000009");
    expect((await send(site, "quick")).receipt.whatsapp[0].href).toContain("wa.me/919000000009");
  });
});

describe("one branch", () => {
  test("is never spoken of on a form, in any language, and its hours are in the footer once", async () => {
    const site = await clinic();
    for (const [prefix, closed] of [
      ["", "2nd and 4th Sat"],
      ["/mr", "दुसरा आणि चौथा शनि"],
      ["/hi", "दूसरा और चौथा शनि"],
    ]) {
      for (const { path } of Object.values(FORMS)) {
        const body = await bodyOf(site.get(prefix + path));
        expect(body, prefix + path).not.toMatch(/branch|No preference|शाख|ब्रांच/i);
        expect(body.split("<footer")[1].split(closed)).toHaveLength(2);
      }
    }
    expect(await bodyOf(site.get("/about"))).not.toMatch(/>1<\/span>/);
    expect((await bodyOf(site.get("/clinics"))).split("<footer")[0].split("2nd and 4th Sat")).toHaveLength(2);
  });

  test("is stored with each request, except on a day that only the office keeps", async () => {
    const site = await clinic({ office: WITH_SUNDAY });
    for (const [form, changes, branch] of [
      ["exact", {}, "itwari"],
      ["family", { branch: "jaripatka" }, "itwari"],
      ["quick", {}, "itwari"],
      ["exact", { date: "2027-03-07", timeSlot: "11:00 AM" }, null],
      ["contact", { email: "", phone: "90000 00003" }, null],
    ]) {
      const { receipt } = await send(site, form, changes);
      expect(current(site, receipt).branch, form).toBe(branch);
      expect(receipt.lines.join()).not.toMatch(/Branch|No preference/);
    }
  });

  test("is not asked for at the desk", async () => {
    const site = await clinic();
    const staff = await staffAt(site);
    const { receipt } = await send(site, "quick");
    for (const path of ["", "/day", "/new", "/closures", `/requests/${receipt.id}`]) {
      const reply = await staff.get(`/desk${path}`);
      expect(reply.status, path).toBe(200);
      expect(await bodyOf(reply), path).not.toMatch(/name="branch"|>[^<]*branch|"Branch"/i);
    }
    await staff.act(receipt, "book", { date: "2027-03-10", time: "18:00" });
    expect(current(site, receipt).appointment.branch).toBe("itwari");
    await staff.post("/desk/closures", { firstDay: "2027-03-03" });
    expect(await bodyOf(site.get("/"))).toContain("Nagpur Family Dental: closed Wednesday 3 March");
    await staff.post("/desk/closures", { firstDay: "2027-03-10" });
    expect(await bodyOf(staff.get("/desk"))).toContain("1 visit to move, as the clinic is closed");
    expect(await bodyOf(staff.get("/desk/closures"))).toContain("Clinic closed: move it");
  });
});

test("the form and search engines are told of the same Saturdays, and closing time is not offered", async () => {
  const site = await clinic();
  expect((await send(site, "exact", { date: "2027-03-13" })).errors.date).toMatch(/^We are closed on Saturday 13/);
  expect((await send(site, "exact", { date: "2027-03-20" })).kind).toBe("received");
  expect((await send(site, "exact", { timeSlot: "8:00 PM" })).errors).toHaveProperty("timeSlot");

  const dentist = graphOf(await (await site.get("/")).text()).find((node) => node["@type"] === "Dentist");
  const saturdays = dentist.openingHoursSpecification.filter(({ dayOfWeek }) => dayOfWeek.includes("Saturday"));
  expect(saturdays.slice(0, 3).map(({ validFrom, closes }) => `${validFrom} ${closes}`)).toEqual([
    "2027-03-06 20:00",
    "2027-03-13 00:00",
    "2027-03-20 20:00",
  ]);
});
