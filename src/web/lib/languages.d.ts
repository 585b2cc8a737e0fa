// The server writes languages.js from the .po files, and for each language a file phrases/CODE.json.

export interface Language {
  code: string;
  /** What it calls itself. */
  name: string;
  formFor(count: number): number;
}

/** English comes first. */
export const languages: Language[];
