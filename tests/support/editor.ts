import { expect } from "vitest";
import { valueAt, withValueAt } from "~/domain/form-values";
import { contentAt } from "./content";
import { staffAt } from "./desk";
import { siteForTest } from "./site";

/** The editor's screens, used as its own script uses them. */
export function editorAt(url, headers) {
  const json = { ...headers, accept: "application/json" };
  async function send(screen, fields) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) for (const one of [value].flat()) body.append(name, one);
    const response = await fetch(`${url}/desk/site/${screen}`, { method: "POST", body, headers: json });
    return response.ok ? response.json() : response.status;
  }
  const read = async (screen) => (await fetch(`${url}/desk/site/${screen}`, { headers: json })).json();

  async function open(screen) {
    const props = await read(screen);
    const form = {
      props,
      values: props.values,
      /** A string is the English. Anything else is laid over the value. */
      set(path, value) {
        const more = typeof value === "string" ? { en: value } : value;
        form.values = withValueAt(form.values, path, { ...valueAt(form.values, path), ...more });
        return form;
      },
      send: (more = {}) =>
        send(screen, {
          before: JSON.stringify(props.values),
          after: JSON.stringify(form.values),
          focus: "{}",
          ...more,
        }),
      save: async (more) => expect(await form.send(more)).toMatchObject({ kind: "done", message: "Saved." }),
    };
    return form;
  }
  return { send, read, open };
}

/** A running copy of the sample, with its owner signed in. */
export async function ownedSite(options = {}) {
  const site = await siteForTest({ edits: {}, ...options });
  const owner = await staffAt(site, "Dr Rao");
  const page = async (path) => (await site.get(path)).text();
  return { site, owner, page, content: contentAt(site.settings.contentDir), ...editorAt(site.url, owner.headers) };
}
