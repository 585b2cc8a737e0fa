// The server writes catalogues.js from the .po files, with just the phrases that the pages say.

export interface Language {
  code: string;
  /** What it calls itself. */
  name: string;
  /** Each is an English phrase, and then its translation in each plural form. */
  entries: string[][];
  formFor(count: number): number;
}

/** English comes first. */
export const languages: Language[];
