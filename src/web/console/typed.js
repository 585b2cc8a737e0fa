// From what a host types into what a request holds. The server judges it.

/** @param {string | undefined} text */
export const linesOf = (text) =>
  text
    ?.split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @param {string | undefined} text */
const wordsOf = (text) => text?.split(/[\s,;]+/).filter(Boolean);

/**
 * What is no number is passed on as it was typed, so that the refusal can quote it.
 * @param {string | undefined} text
 */
export const numberOf = (text) => (text !== undefined && /^\d+$/.test(text) ? Number(text) : text);

/** @param {string | undefined} text */
export const numbersOf = (text) => wordsOf(text)?.map(numberOf);

/**
 * A file's bytes, whose encoding the server works out.
 * @param {File | undefined} file
 */
export async function contentOf(file) {
  if (!file) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
