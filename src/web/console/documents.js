// What leaves the console on paper, or as a file.
import { request } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { noticing, notify, showNotice } from "../lib/notice.js";
import { t } from "../lib/language.js";
import { actions } from "./layout.js";

/**
 * @param {string} path
 * @param {string} name of the file
 * @param {AbortSignal} signal
 */
export const download = (path, name, signal) =>
  noticing(async () => {
    const { content, headers } = await request(path, { signal });
    showNotice(headers);
    const href = URL.createObjectURL(content);
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

/**
 * @param {string} path of a report as HTML
 * @param {AbortSignal} signal
 */
async function printReport(path, signal) {
  // A browser opens a window only in answer to a click, so before the report has come.
  const tab = window.open("");
  if (!tab) return notify(t("The browser would not open a window. Download the HTML file, and print that."));
  const reply = await noticing(() => request(path, { signal }));
  if (!reply) return tab.close();
  tab.document.write(await reply.content.text());
  tab.document.close();
  tab.print();
}

const formats = [
  ["xlsx", "Excel", "xlsx"],
  ["csv", "CSV", "csv"],
  ["html", "HTML", "html"],
  ["markdown", "Markdown", "md"],
  ["json", "JSON", "json"],
];

/**
 * @param {{title: string, printLabel: string, fileName: string, route: string, query?: () => Record<string, string>}} report
 * @param {AbortSignal} signal
 */
export function reportButtons({ title, printLabel, fileName, route, query }, signal) {
  /** @param {string} format */
  const pathOf = (format) => `${route}?${new URLSearchParams({ ...query?.(), format })}`;
  const files = formats.map(([format, label, ending]) =>
    el(
      "button",
      {
        type: "button",
        class: "quiet",
        "aria-label": `${title} (${label})`,
        onclick: () => download(pathOf(format), `${fileName}.${ending}`, signal),
      },
      label,
    ),
  );
  return actions(
    button(printLabel, () => printReport(pathOf("html"), signal)),
    el("div", { class: "formats" }, files),
  );
}

/** @param {import("../lib/live.js").LiveGame} live */
export const resultsButtons = ({ path, game, signal }) =>
  reportButtons(
    {
      title: t("Results"),
      printLabel: t("Print the results"),
      fileName: `game-${game.id}`,
      route: `${path}/export`,
    },
    signal,
  );
