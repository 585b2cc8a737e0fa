// What scripts/check-browsers runs.
import assert from "node:assert/strict";
import { scenario, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { browsers, startDevice } from "./webdriver.js";

const [laptop, projector, phone] = [[1366, 768], [1920, 1080], [390, 844]].map(([width, height]) => ({ width, height }));

function inEachBrowser(title, play) {
  for (const name of Object.keys(browsers)) {
    scenario(`${name}: ${title}`, async (box) => {
      const server = await startServer(box);
      box.env = { ...box.env, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY };
      const devices = [];
      const open = async (url, size) => devices[devices.push(await startDevice(box, name, url, size)) - 1];
      try {
        await play({ box, server, open, host: await open(server.link.href, laptop) });
      } finally {
        for (const device of devices) await device.close();
      }
    });
  }
}

inEachBrowser("a hall's evening", async ({ box, server, open, host }) => {
  await host.click("A hall's tombola");
  await host.look("home");
  await host.press("Start");
  await host.sees("Printed cards: 300");
  const guest = await open(await host.linkOf("For players"), phone);
  const board = await open(await host.linkOf("Open the board"), projector);
  await host.press("Sell");
  await host.fill("Cards, or a range from-to", "1-6");
  await host.fill("Buyer (optional)", "Niccolò");
  await host.key("\uE007");
  await until(() => box.json("show").takings_cents === 1000);
  await guest.choose("Your name", "Niccolò");
  await until(() => guest.run(() => document.querySelectorAll(".card").length === 6));

  await host.press("Call");
  await host.key(" ");
  await host.press("Open the draw");
  await guest.sees("1 of 90");
  await until(() => host.run(() => document.activeElement.getAttribute("aria-disabled") !== "true"));
  await host.key(" ");
  await guest.sees("2 of 90");
  await guest.reload();
  box.ok("draw --count 40");
  for (const [screen, device] of Object.entries({ call: host, guest, board })) {
    await device.sees("42 of 90");
    await device.look(screen);
  }
  box.play("draw --all", "end");
  await guest.sees("✓ This phone has checked the draw against the secret. Numbers that agree: 90.");

  await host.press("← All games");
  await host.press("Restore");
  await host.sees("takes no move away");
  await host.look("backups");
  await host.press("Stop gamelog");
  await host.agree();
  assert.equal(await server.process.done, 0);
  await board.sees("Offline");
});

inEachBrowser("a club's match", async ({ box, open, host }) => {
  await host.click("A minigolf match");
  await host.fill("Holes", "2");
  await host.fill("Players, one name a line", "Anna");
  await host.press("Start");
  const scorer = await open(await host.linkOf("For scorers"), phone);
  await scorer.click("Anna");
  for (const key of ["Done", "2", "Next hole"]) await scorer.press(key);
  await scorer.sees("This round: 2");
  await scorer.look("scorer");
  await scorer.press("1");
  await host.press("Results");
  await host.sees("Winner: Anna");
  await host.look("results");
  assert.equal(box.json("show").results[0].total, 3);
});
