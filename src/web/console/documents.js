// What leaves the console on paper, or as a file.
import { request } from "../lib/api.js";
import { useGame, usePage } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { noticing, notify } from "../lib/notice.js";
import { actions, button } from "../lib/widgets.js";
import { t } from "../lib/language.js";

/** Without it, Excel takes a CSV file for one in its own encoding. */
const byteOrderMark = "\ufeff";

/** @type {(path: string, fileName: string, signal: AbortSignal) => Promise<boolean | undefined>} true if it came */
export const download = (path, fileName, signal) =>
  noticing(async () => {
    const { content, notice } = await request(path, { signal, isLong: true });
    notify(notice);
    const href = URL.createObjectURL(
      fileName.endsWith(".csv") ? new Blob([byteOrderMark, content]) : content,
    );
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return true;
  });

/** @type {(pathOfHtml: string, signal: AbortSignal) => Promise<void>} */
async function printReport(pathOfHtml, signal) {
  // A browser opens a window only in answer to a click, so before the report has come.
  const tab = window.open("");
  if (!tab) return notify(t("The browser would not open a window. Download the HTML file, and print that."));
  const reply = await noticing(() => request(pathOfHtml, { signal }));
  if (!reply) return tab.close();
  tab.document.write(await reply.content.text());
  tab.document.close();
  tab.print();
}

const formats = { xlsx: "Excel", csv: "CSV", html: "HTML", markdown: "Markdown", json: "JSON" };

/** @param {{title: string, printLabel: string, fileName: string, route: string, query?: object}} props */
export function ReportButtons({ title, printLabel, fileName, route, query }) {
  const { signal } = usePage();
  /** @param {string} format */
  const pathOf = (format) => `${route}?${new URLSearchParams({ ...query, format })}`;
  const files = Object.entries(formats).map(([format, label]) => {
    const save = () => download(pathOf(format), `${fileName}.${format.replace("markdown", "md")}`, signal);
    return button(label, save, "quiet", { "aria-label": `${title}: ${label}` });
  });
  const print = () => printReport(pathOf("html"), signal);
  return actions(button(printLabel, print), html`<div>${files}</div>`);
}

export function ResultsButtons() {
  const { game, live } = useGame();
  const words = { title: t("Results"), printLabel: t("Print the results") };
  return html`<${ReportButtons} ...${words} fileName="game-${game.id}" route="${live.path}/export" />`;
}
