// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven over WebDriver.
import assert from "node:assert/strict";
import fs from "node:fs";
import net from "node:net";
import { sleep, until } from "../support/sandbox.js";

export const browsers = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"] } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: { "webkitgtk:browserOptions": { args: ["--automation"] } } },
};

async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await until(() => listener.listening);
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** Runs in the page: the first thing in view of that kind whose own words, or label's, are that text. */
function findInPage(selector, text) {
  const wordsOf = (part) => [part.getAttribute("aria-label"), ...[part.closest("label") ?? part].flatMap((whole) => [whole, ...whole.childNodes]).map((each) => each.textContent.trim())];
  const found = [...document.querySelectorAll(selector)].find((part) => part.offsetParent && !part.disabled && wordsOf(part).includes(text));
  found?.scrollIntoView({ block: "center" });
  return found;
}

/** A browser of its own, as one person's device is. */
export async function startDevice(box, name, url, size) {
  const { driver, capabilities } = browsers[name];
  const port = await freePort();
  box.start([`--port=${port}`], driver);
  let root = `http://127.0.0.1:${port}`;
  async function ask(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(root + path, { method, body: body && JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }
  await until(() => ask("/status").catch(() => false), driver);
  root += `/session/${(await ask("/session", { capabilities: { alwaysMatch: { ...capabilities, unhandledPromptBehavior: "ignore" } } })).sessionId}`;
  await ask("/window/rect", size);
  await ask("/url", { url });

  const run = (action, ...args) => ask("/execute/sync", { script: `return (${action})(...arguments)`, args });
  async function find(selector, text) {
    let found;
    await until(async () => (found = await run(findInPage, selector, text)), `${selector} “${text}”`);
    return `/element/${Object.values(found)[0]}`;
  }
  return {
    run,
    /** A click on the spot of the one before counts as a double click, so this is by keyboard. */
    press: async (text) => ask(`${await find("button, a, summary", text)}/value`, { text: "\uE007" }),
    click: async (text) => ask(`${await find("button, input", text)}/click`, {}),
    async fill(label, text) {
      const field = await find("input, textarea", label);
      await ask(`${field}/clear`, {});
      await ask(`${field}/value`, { text });
    },
    async choose(label, text) {
      const option = await ask(`${await find("select", label)}/element`, { using: "xpath", value: `option[.="${text}"]` });
      await ask(`/element/${Object.values(option)[0]}/click`, {});
    },
    key: (value) => ask("/actions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }] }),
    linkOf: async (text) => ask(`${await find("a", text)}/property/href`),
    sees: (text) => until(async () => (await run(() => document.body.innerText)).includes(text), `“${text}”`),
    agree: () => until(() => ask("/alert/accept", {}).then(() => true, () => false), "a question"),
    reload: () => ask("/refresh", {}),
    /** Nothing may stick out to the side. GAMELOG_SCREENSHOTS names a folder for a picture. */
    async look(screen) {
      const folder = process.env.GAMELOG_SCREENSHOTS;
      await sleep(300);
      if (folder) fs.writeFileSync(`${folder}/${name}-${screen}.png`, await ask("/screenshot"), "base64");
      assert.ok(await run(() => document.documentElement.scrollWidth <= innerWidth), screen);
    },
    close: () => ask("", undefined, "DELETE"),
  };
}
