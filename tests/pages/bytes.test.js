import assert from "node:assert/strict";
import fs from "node:fs";
import typescript from "typescript";
import { inBrowser } from "../support/browser.js";
import { root, scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { bytesToAGuest, bytesToAScorer } from "../support/wire.js";

inBrowser("a guest's phone is sent little, however large the hall", async (browser) => {
  const { opening, ...moves } = await bytesToAGuest(browser);
  assert.ok(opening < 100_000, `${opening}`);
  for (const [move, bytes] of Object.entries(moves)) assert.ok(bytes < 1000, `${move}: ${bytes}`);
});

inBrowser("a scorer's phone is sent little for another group's score", async (browser) => {
  const { mostForAScore } = await bytesToAScorer(browser);
  assert.ok(mostForAScore < 2000, `${mostForAScore}`);
});

scenario("a script is sent without its comments, and with all of its code on the same lines", async (box) => {
  const server = await startServer(box);
  const codeOf = (script) => typescript.transpile(script, { removeComments: true, target: "esnext" });
  const names = fs.readdirSync(`${root}/src/web`, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(names.includes("room/main.js"));
  for (const name of names) {
    const source = fs.readFileSync(`${root}/src/web/${name}`, "utf8");
    const response = await fetch(`${server.link.origin}/${name}`);
    const sent = await response.text();
    assert.equal(response.headers.get("Content-Security-Policy"), "default-src 'none'");
    assert.equal(codeOf(sent), codeOf(source), name);
    const lines = source.split("\n");
    assert.ok(sent.split("\n").every((line, index) => line === "" || line === lines[index]), name);
    assert.doesNotMatch(sent, /^ *(\/\/|\* @)/m, name);
  }
});
