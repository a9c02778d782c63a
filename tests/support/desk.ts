import { takeRequest } from "~/actions/take-request";
import { hashPassword } from "~/desk/auth/password-hash.server";
import { DAY } from "~/domain/time";
import { findRequest } from "~/store/requests";
import { addAccount, addSignIn, findAccount } from "~/store/staff";
import { write } from "~/store/write";
import { aRequest } from "./store";

export const PASSWORD = "orange lamp window";
const passwordHash = await hashPassword(PASSWORD);

/** A signed-in member of staff, who uses the desk as a browser without scripts does. The first is the owner. */
export async function staffAt(site, name = "Asha", role = "reception") {
  const { db } = site.server;
  const token = await write(db, () => {
    const account = findAccount(db, name) ?? addAccount(db, name, passwordHash, role);
    return addSignIn(db, account, site.now, site.now + 365 * DAY);
  });
  const headers = { cookie: `desk=${token}` };
  const post = (path, fields) => site.post(path, fields, headers);
  return {
    headers,
    cookies: [{ name: "desk", value: token, url: site.url }],
    post,
    get: (path) => site.get(path, headers),
    /** What a page is given to show. */
    read: async (path) => (await site.get(path, { ...headers, accept: "application/json" })).json(),
    /** Acts on the request as it stands now, unless `fields` names an older version. */
    act: ({ id }, action, fields = {}) =>
      post(`/desk/requests/${id}`, { action, version: current(site, { id }).version, ...fields }),
  };
}

export function current(site, { id }) {
  return findRequest(site.server.db, "id", id);
}

export function arrive(site, changes = {}) {
  return takeRequest(site.server, aRequest(changes), { key: "", source: null });
}

/** What aRequest() asks for, as the booking form posts it. */
export const AS_ASKED = { branch: "itwari", date: "2027-03-10", time: "18:00" };
