// Prices and prizes are edited as rows. A row is a pair, such as ["6", "10"], which a request spells 6=10.
import { field, options, startOf, valueIn } from "../../lib/form.js";
import { html } from "../../lib/html.js";
import { notify } from "../../lib/notice.js";
import { prizeName } from "../../lib/prizes.js";
import { actions, button } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";

/**
 * @param {Form} form
 * @param {Field} described
 */
export function rowsOf(form, described) {
  /** @type {string[][]} */
  const rows = valueIn(form, described);
  /** @param {string[][]} next */
  const set = (next) =>
    form.set({
      [described.member]: JSON.stringify(next) === JSON.stringify(startOf(described)) ? undefined : next,
    });
  /** @type {(row: number, column: number, text: string) => void} */
  const change = (row, column, text) =>
    set(rows.map((cells, at) => cells.map((old, place) => (at === row && place === column ? text : old))));
  /** @type {(row: number, column: number, label: string, more?: Partial<Field>) => Markup} */
  const cell = (row, column, label, more) =>
    field(form, {
      member: `${described.member}-${column}`,
      label,
      start: rows[row][column],
      onInput: (text) => change(row, column, text),
      ...more,
    });
  /** It gets the focus. */
  function addBlank() {
    set([...rows, ["", ""]]);
    form.focus(`${described.member}-0`);
  }
  return { rows, set, change, cell, addBlank };
}

/** @param {string[][]} rows */
const spelled = (rows) => rows.flatMap((row) => row.flatMap((text) => text.trim() || []).join("=") || []);

/** @type {(form: Form, described: Field) => Markup} */
function priceEditor(form, described) {
  const { rows, cell, addBlank } = rowsOf(form, described);
  const bundles = rows.map(([cards, price], row) => {
    const required = Boolean(cards || price.trim());
    const count = cell(row, 0, t("Cards in a bundle"), { type: "number", required });
    return row > 0 && actions(count, cell(row, 1, t("Price of the bundle"), { type: "amount", required }));
  });
  return html`<fieldset>
    ${[cell(0, 1, t("Price of a card"), { type: "amount" }), button(t("Add a bundle"), addBlank, "plain")]}
    <div class="stack whole">${bundles}</div>
  </fieldset>`;
}

/** @type {(start: string[][]) => Partial<Field>} the first row is that of one card */
export const priceField = (start) => ({
  start,
  editor: priceEditor,
  sentAs([[, single], ...bundles]) {
    const prices = spelled([[single], ...bundles]);
    // A request without a price would keep the one that there is.
    return prices.length === 0 && start.some(([, price]) => price) ? ["0"] : prices;
  },
});

/** @type {(start: string[][], names: string[]) => Partial<Field>} */
export const prizeField = (start, names) => ({
  start,
  sentAs: spelled,
  editor(form, described) {
    const { rows, set, change } = rowsOf(form, described);
    const choices = names.map((prize) => [prize, prizeName({ prize })]);
    const items = rows.map(([name, value], row) => {
      /** @type {(column: number) => (event: {target: HTMLInputElement}) => void} */
      const edit = (column) => (event) => change(row, column, event.target.value);
      const remove = () =>
        rows.length > 1
          ? set(rows.filter((_, at) => at !== row))
          : notify(t("A game needs at least one prize."));
      // With the key, the next prize's button does not take over the focus, and so a second Enter.
      const ofButton = { "aria-label": t("Remove this prize"), key: rows.length };
      return html`<li>
        <select aria-label=${t("Prize")} value=${name} onInput=${edit(0)} children=${options(choices)} />
        <input aria-label=${t("Value")} value=${value} onInput=${edit(1)} autocomplete="off" />
        ${button("✕", remove, "plain", ofButton)}
      </li>`;
    });
    return html`<div class="stack whole">
      <ol class="prizes" aria-label=${described.label} children=${items} />
      ${actions(button(t("Add a prize"), () => set([...rows, [names[0], ""]]), "plain"))}
    </div>`;
  },
});
