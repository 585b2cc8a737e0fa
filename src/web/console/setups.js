// The usual kinds of night, for a host who has no game yet. Each only fills in the form.
import { html } from "../lib/html.js";
import { actions, button, hint } from "../lib/widgets.js";
import { t } from "../lib/language.js";

const inAHall = {
  print: "300",
  price: [
    ["1", "2"],
    ["6", "10"],
  ],
  pot: "80%",
  claims: "late",
};

/** @type {() => [string, Values][]} */
const setUps = () => [
  [t("A family tombola"), { kind: "tombola", cards: "3" }],
  [t("A hall's tombola"), { kind: "tombola", ...inAHall }],
  [t("Bingo night"), { kind: "bingo", style: "uk", ...inAHall }],
  ["Tambola", { kind: "bingo", style: "tambola", ...inAHall }],
  ["Loto", { kind: "bingo", style: "loto", ...inAHall }],
  [t("A minigolf match"), { kind: "club", holes: "18", par: "2" }],
];

/** @param {Form} form */
export function readySetUps(form) {
  const buttons = setUps().map(([name, values]) =>
    button(name, () => form.reset({ ...values, name, unfolded: Object.keys(values) }), "plain", {
      "aria-pressed": form.values.name === name,
    }),
  );
  return html`<div class="stack">
    ${hint(t("Choose a kind of night, change what you like, and click Start."))}${actions(buttons)}
  </div>`;
}
