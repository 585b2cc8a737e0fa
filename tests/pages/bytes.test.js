import assert from "node:assert/strict";
import { inBrowser } from "../support/browser.js";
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
