import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { type Call, lackingCalls } from "./browser-support.ts";

const MODULE = "virtual:core-js";
const BROWSER_SOURCE = /^(domain|i18n|providers|ui|site|desk)\/(?!.*\.(server|test)\.).*\.tsx?$/;

const kebabCase = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();

function coreJsModule({ owner, name }: Call): string {
  return `core-js/stable/${owner === "globalThis" ? "" : `${kebabCase(owner)}/`}${kebabCase(name)}.js`;
}

/** What our browser code calls, the oldest browsers lack, and core-js has. */
export function coreJsCalls(): Call[] {
  const code = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => BROWSER_SOURCE.test(normalizePath(file)))
    .map((file) => readFileSync(join("src", file), "utf8"));
  // The site has no typed arrays, whose methods share their names with an array's.
  return lackingCalls(code.join("\n")).filter(
    (call) => call.owner !== "TypedArray" && existsSync(join("node_modules", coreJsModule(call))),
  );
}

/** Gives src/ui/polyfills those parts of core-js, and gives boot.ts their names so that it knows who needs them. */
export function polyfills(): Plugin {
  const calls = coreJsCalls();
  return {
    name: "polyfills",
    config: () => ({ define: { CORE_JS_CALLS: JSON.stringify(calls.map(({ owner, name }) => [owner, name])) } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? calls.map((call) => `import "${coreJsModule(call)}";`).join("\n") : null),
  };
}
