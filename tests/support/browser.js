// Drives the pages in Chromium. GAMELOG_SCREENSHOTS names a folder to save pictures of them in.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { scenario, until } from "./sandbox.js";
import { startServer } from "./server.js";

export const projector = { width: 1920, height: 1080 };
export const oldProjector = { width: 1024, height: 768 };
export const laptop = { width: 1366, height: 900 };
export const handset = { width: 390, height: 780 };

export const inBrowser = (name, play) => scenario(name, (box) => withBrowser(box, play));

/** Gives what `play` gives, unless a page has had a fault. */
export async function withBrowser(box, play) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const server = await startServer(box);
  const faults = [];
  /** `device` is a page whose browser it shares, as another tab does. Questions go to `page.asked`, and get `page.agrees`. */
  async function open(path, viewport, { device, script } = {}) {
    const context = device?.context() ?? (await browser.newContext({ viewport, hasTouch: viewport.width < 500 }));
    const page = Object.assign(await context.newPage(), { asked: [], agrees: true });
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("dialog", (dialog) => {
      (dialog.type() === "confirm" ? page.asked : faults).push(dialog.message());
      return page.agrees ? dialog.accept() : dialog.dismiss();
    });
    if (script) await page.addInitScript(script);
    await page.goto(new URL(path, server.link).href);
    return page;
  }
  try {
    const result = await play({ box, server, open, faults });
    assert.deepEqual(faults, []);
    return result;
  } catch (failure) {
    for (const [index, page] of browser.contexts().flatMap((context) => context.pages()).entries()) await picture(page, `failed-${index}`).catch(() => {});
    throw failure;
  } finally {
    await browser.close();
    await server.stop();
  }
}

export const consoleOf = (server, game = 1) => `${server.link.href}&game=${game}`;

export async function picture(page, name) {
  if (!process.env.GAMELOG_SCREENSHOTS) return;
  // A tab behind another may paint too seldom for a picture.
  await page.bringToFront();
  await page.screenshot({ path: `${process.env.GAMELOG_SCREENSHOTS}/${name}.png`, fullPage: true });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const step = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const unfold = (page, name) => page.locator("summary:visible").getByText(name, { exact: true }).click();

/** By label: a text for a field, true for a box, and an option's value for a list. */
export async function fillIn(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const labelled = page.locator("label:visible").filter({ has: page.getByText(label, { exact: true }) });
    const control = value === true ? page.getByLabel(label) : labelled.locator("input, select, textarea").last();
    if (value === true) await control.check();
    else if (await control.evaluate((element) => element.matches("select"))) await control.selectOption(value);
    else await control.fill(String(value));
  }
}

/** The rows of the page's tables, as "cell | cell". */
export const rowsOf = (part) => part.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.replaceAll("\u00a0", " ")).join(" | ")));
export const showsRow = (page, row) => until(async () => (await rowsOf(page)).includes(row), `the row ${row}`);

/** The window that a button opens to print a report. */
export async function printed(page, label) {
  const [report] = await Promise.all([page.waitForEvent("popup"), press(page, label)]);
  await report.locator("h1").waitFor();
  return report;
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const showsMarks = (page, selector, count) => until(async () => (await page.locator(`${selector} .drawn`).count()) === count, `${count} marks`);

export const showsCards = (phone, count) => until(async () => (await phone.locator(".card").count()) === count, `${count} cards`);

export async function sellerCalled(name, open, path) {
  const phone = await open(path, handset);
  await fillIn(phone, { "Your name": name });
  await press(phone, "Start selling");
  await sees(phone, "Your cash this evening");
  return phone;
}

/** On a seller's phone. */
export async function sell(phone, first, last = "", buyer = "") {
  await fillIn(phone, { Card: first, "Up to card (optional)": last, "Buyer (optional)": buyer });
  await press(phone, "Sell");
}

export async function typeCards(phone, cards) {
  await phone.getByLabel("card numbers").fill(cards);
  await press(phone, "Add");
}

/** A script for `open`: the browser has a voice, and what it is to say goes to `window.spoken`. */
export function withVoice() {
  window.spoken = [];
  speechSynthesis.getVoices = () => [{}];
  speechSynthesis.speak = ({ text, lang }) => window.spoken.push(`${lang}: ${text}`);
}

/** On both projectors, nothing is cut off or leaves the screen, and no two parts of the board overlap. */
export async function assertBoardFits(page, name) {
  for (const viewport of [oldProjector, projector]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await picture(page, `${name}-${viewport.width}`);
    const trouble = await page.evaluate(() => {
      const isShown = (part) => part.offsetParent !== null || part.matches("svg");
      const beforeTheDraw = document.querySelector(".before") !== null;
      const parts = [...document.querySelectorAll(`.board h1, .call, .news, .wins, .qr, .fairness, table${beforeTheDraw ? "" : ", .numbers, .so-far"}`)]
        .filter(isShown)
        .map((part) => [part.getAttribute("class") ?? part.tagName, part.getBoundingClientRect()]);
      const outside = parts.filter(([, box]) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const isCut = (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      const clipped = [...document.querySelectorAll(".board > *")].filter(isCut).map((part) => [`clipped ${part.className || part.tagName}`]);
      return [...outside, ...clipped, ...parts.filter(([, a]) => parts.some(([, b]) => meet(a, b)))].map(([part]) => part);
    });
    assert.deepEqual(trouble, [], `${name} at ${viewport.width}`);
  }
}

