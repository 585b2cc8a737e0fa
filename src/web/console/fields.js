// Fields that several forms share.
import { el, field, input, select } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {string} name
 * @param {number | string} [usual] what holds while it is empty
 */
export const countInput = (name, usual = "") => input(name, { type: "number", min: 1, placeholder: usual });

/** @param {string} name */
export const tickBox = (name) => input(name, { type: "checkbox" });

/**
 * @param {string} id
 * @param {string[]} values
 */
export const suggestions = (id, values) =>
  el(
    "datalist",
    { id },
    values.map((value) => el("option", { value })),
  );

/** The parts of one form that apply only after some choices. A disabled fieldset is left out of its values. */
export function conditions() {
  /** @type {[HTMLFieldSetElement, () => boolean][]} */
  const sets = [];
  return {
    /**
     * @param {() => boolean} applies
     * @param {...(Child | Child[])} fields
     */
    when(applies, ...fields) {
      const set = el("fieldset", {}, ...fields);
      sets.push([set, applies]);
      return set;
    },
    adapt() {
      for (const [set, applies] of sets) set.hidden = set.disabled = !applies();
    },
  };
}

/** @param {HTMLInputElement} control */
export const chosenFiles = (control) => (control.matches(":disabled") ? [] : [...(control.files ?? [])]);

/**
 * How to read the files that are chosen in these controls.
 * @param {ReturnType<typeof conditions>["when"]} when
 * @param {HTMLInputElement[]} controls
 * @param {HTMLInputElement} scores the one whose files have dates
 */
export function readingFields(when, controls, scores) {
  /** @param {boolean} isWorkbook */
  const hasFile = (isWorkbook) =>
    controls.flatMap(chosenFiles).some(({ name }) => /\.xls[xm]$/i.test(name) === isWorkbook);
  return [
    when(() => hasFile(true), field(t("Sheet of the workbook"), input("sheet"))),
    when(
      () => hasFile(false),
      field(t("Encoding"), input("encoding", { list: "encodings", placeholder: t("as the file shows") })),
      suggestions("encodings", ["windows-1252", "macintosh", "cp850", "windows-1250", "windows-1251"]),
    ),
    when(
      () => chosenFiles(scores).length > 0,
      field(
        t("Order in dates"),
        select("dates", [
          ["", t("as the file shows")],
          ["dmy", t("dmy: the day first")],
          ["mdy", t("mdy: the month first")],
        ]),
      ),
    ),
  ];
}

/**
 * What has been edited, where each control's default value is what is stored. An emptied one is there too.
 * @param {HTMLInputElement[]} controls
 * @returns {Record<string, string>}
 */
export const editsIn = (controls) =>
  Object.fromEntries(
    controls
      .filter(({ value, defaultValue }) => value.trim() !== defaultValue)
      .map(({ name, value }) => [name, value.trim()]),
  );
