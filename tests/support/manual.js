import { readProjectFile } from "./sandbox.js";

/** The code blocks of one language in a page of the manual. */
export const blocksIn = (page, language) =>
  [...readProjectFile(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)].filter((block) => block[1] === language).map((block) => block[2]);
