import { readProjectFile } from "./sandbox.js";

const allBlocksIn = (page) =>
  [...readProjectFile(page).matchAll(/^```(\w+)(?: (\S+))?\n([^]*?)^```/gm)].map(([, language, file, text]) => ({ language, file, text }));

/** The code blocks of one language in a page of the manual. */
export const blocksIn = (page, language) => allBlocksIn(page).filter((block) => block.language === language).map((block) => block.text);

/**
 * What a page tells its reader to do, in order:
 * - a block that names a file after its language is saved: `{ file, text }`;
 * - each line of an `sh` block is run: `{ command }`;
 * - each `$ ` line of a `console` block is run, and prints the lines below it: `{ command, shown }`.
 */
export const stepsIn = (page) =>
  allBlocksIn(page).flatMap(({ language, file, text }) => {
    if (file) return [{ file, text }];
    if (language === "sh") return text.trim().split("\n").map((command) => ({ command }));
    if (language !== "console") return [];
    if (!text.startsWith("$ ")) throw new Error(`${page} shows output without a command:\n${text}`);
    return text.split(/^\$ /m).slice(1).map((step) => {
      const [, command, shown] = step.match(/(.*)\n([^]*)/);
      return { command, shown };
    });
  });

/** A line that ends in ⏎ is a prompt up to its last colon, and then what the reader types. */
export const answersIn = (shown) => [...shown.matchAll(/^(.*: )(.*) ⏎$/gm)].map(([, prompt, typed]) => ({ prompt, typed }));

/** Whether `printed` is all that is `shown`. A line of … stands for one or more lines, and … within a line for some of that line. */
export function isShownAs(printed, shown) {
  const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const patternOf = (line) => (line === "…" ? "(?:.*\n)+?" : `${line.split("…").map(literally).join(".+")}\n`);
  const lines = shown.replace(/ ⏎$/gm, "").split("\n").slice(0, -1);
  return new RegExp(`^${lines.map(patternOf).join("")}$`).test(printed);
}
