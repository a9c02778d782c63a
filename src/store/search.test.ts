import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase } from "../../tests/support/store";
import { listInbox } from "./inbox";
import { addRequest } from "./requests";

function searchable() {
  const { db } = scratchDatabase();
  const [meera] = [
    { name: "Meera Joshi", phone: "+91-9000012345", email: "mj.1985@example.com" },
    { name: "सुनीता पाटील", phone: "+91-9111100002" },
    { name: "\u095bोया ख़ान", phone: "+447700900123", email: "zkhan@mail.example" },
    { name: "Om D'Souza", phone: "+91-9333300004", bookerName: "José Rao", bookerPhone: "+91-9444400005" },
  ].map((person) => addRequest(db, aRequest({ email: null, ...person }), "", NOON));
  const find = (search) =>
    listInbox(db, { show: "all", search, branch: null, day: null }, 0, 9).map(({ name }) => name);
  return { find, meera };
}

test.each([
  [
    "Meera Joshi",
    ["  JOSHI  meera ", "meer", "9000012345", "+91 90000-12345", "(0) 90000 12345", "९००००१२३४५", "12345"],
  ],
  [
    "Meera Joshi",
    ["मीरा", "जोशी मिरा", "मीरा Joshi", "Mira", " MJ.1985@Example.com", "mj.19", "Meera <mj.1985@example.com>"],
  ],
  [
    "सुनीता पाटील",
    ["सुनीता", "पाटील सुनीता", "सु", "Sunita Patil", "suneetha", "suni", "9111100002", "0091 9111100002", "091111"],
  ],
  ["\u095bोया ख़ान", ["ज\u093cोया", "जोया खान", "zoya khan", "zkhan", "@mail.example", "+44 7700 900123"]],
  ["Om D'Souza", ["om souza", "d’souza", "dsouza", "jose rao", "94444 00005"]],
])("%s is found however it is typed", (name, searches) => {
  const { find } = searchable();
  for (const search of searches) expect(find(search), search).toEqual([name]);
});

test("an ID is found whole, in small letters or by its first part", () => {
  const { find, meera } = searchable();
  const [, middle] = meera.id.split("-");
  for (const search of [meera.id, meera.id.toLowerCase(), `dent ${middle}`, middle]) {
    expect(find(search), search).toEqual(["Meera Joshi"]);
  }
});

test("a part of an address finds nobody by name or number", () => {
  const { find } = searchable();
  for (const search of ["example", "1985", "zkh"]) expect(find(search), search).toEqual([]);
});

test("what is typed is never read as a query's syntax", async () => {
  const { find } = searchable();
  for (const search of ['"', "*", "%", "meera OR सुनीता", "text:meera", "NEAR(meera)"]) expect(find(search)).toEqual([]);
  await fc.assert(fc.property(fc.string({ unit: "binary" }), (search) => void find(search)));
});
