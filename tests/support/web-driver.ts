const START_MS = 30_000;

/** The few W3C WebDriver commands that the journeys need. */
export async function webDriverSession(address, capabilities, size) {
  async function command(path, body, method = "POST", signal = undefined) {
    const response = await fetch(address + path, {
      method,
      signal,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const starting = AbortSignal.timeout(START_MS);
  const { sessionId } = await command("/session", { capabilities: { alwaysMatch: capabilities } }, "POST", starting);
  const session = `/session/${sessionId}`;
  async function element(selector) {
    const found = await command(`${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  }
  await command(`${session}/window/rect`, size, "POST", starting);

  return {
    goTo: (url) => command(`${session}/url`, { url }),
    run: (script, ...args) => command(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click: async (selector) => command(`${await element(selector)}/click`, {}),
    type: async (selector, text) => command(`${await element(selector)}/value`, { text }),
    stop: () => command(session, undefined, "DELETE"),
  };
}
