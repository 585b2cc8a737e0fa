// The pot and the prizes, as a form that starts from what is set.
import { button, el, field, fill, input, select } from "../../lib/dom.js";
import { prizeName } from "../../lib/tombola_parts.js";
import { language, t } from "../../lib/language.js";

/** @import { Game, Session } from "../../lib/types.js" */

/** As a request has them. @typedef {{pot: string, prize: string[]}} Prizes */

/** @param {number} cents */
export const amountText = (cents) =>
  (cents / 100).toLocaleString(language(), {
    minimumFractionDigits: cents % 100 === 0 ? 0 : 2,
    useGrouping: false,
  });

/** @param {Game["prizes"][number]} prize */
function valueText({ amount_cents, share_basis_points, goods }) {
  const amount = amount_cents !== null && amountText(amount_cents);
  return [share_basis_points !== null ? `${share_basis_points / 100}%` : amount, goods]
    .filter(Boolean)
    .join(" + ");
}

/**
 * @param {string} name
 * @param {string} value
 */
const prizeText = (name, value) => (value ? `${name}=${value}` : name);

/**
 * @param {Game} game
 * @returns {Prizes}
 */
export function prizesOf({ pot_cents, pot_share_basis_points: share, prizes }) {
  return {
    pot: share !== null ? `${share / 100}%` : pot_cents !== null ? amountText(pot_cents) : "",
    prize: prizes.map((prize) => prizeText(prize.prize, valueText(prize))),
  };
}

export const currencyField = () =>
  field(t("Currency"), input("currency", { placeholder: t("a sign or a code") }));

/** @param {Session} session */
export function prizeForm(session) {
  const pot = input("", { placeholder: t("300, or 60% of the sales") });
  const rows = el("ol", { class: "prizes" });
  /** @type {Prizes} */
  let start = { pot: "", prize: [] };

  /** @param {string} text */
  function row(text) {
    const item = el("li");
    const [name, ...value] = text.split("=");
    const which = select(
      "",
      session.prizes.names.map((prize) => [prize, prizeName({ prize })]),
    );
    which.value = name;
    which.setAttribute("aria-label", t("Prize"));
    const remove = el(
      "button",
      { type: "button", class: "plain", "aria-label": t("Remove this prize"), onclick: () => item.remove() },
      "✕",
    );
    item.append(which, input("", { value: value.join("="), "aria-label": t("Value") }), remove);
    return item;
  }

  /** @returns {Prizes} */
  function read() {
    const texts = [...rows.children].map((item) => {
      const [which, value] = /** @type {HTMLInputElement[]} */ ([...item.children]);
      return prizeText(which.value, value.value.trim());
    });
    return { pot: pot.value.trim(), prize: texts };
  }

  /** @param {string[]} prizes */
  const shows = (prizes) => read().prize.join("\n") === prizes.join("\n");
  const isChanged = () => read().pot !== start.pot || !shows(start.prize);

  /**
   * @param {Prizes} prizes
   * @param {{keepsEdits?: boolean}} [how]
   */
  function startFrom(prizes, { keepsEdits = false } = {}) {
    if (!keepsEdits || read().pot === start.pot) pot.value = prizes.pot;
    if ((!keepsEdits || shows(start.prize)) && !shows(prizes.prize)) fill(rows, prizes.prize.map(row));
    start = prizes;
  }

  return {
    potField: field(t("Pot"), pot),
    list: el(
      "div",
      { class: "stack whole" },
      el(
        "p",
        { class: "hint" },
        t("A value is an amount such as 2.50, a share of the pot such as 25%, or goods such as a ham."),
      ),
      rows,
      el(
        "div",
        { class: "actions" },
        button(t("Add a prize"), () => rows.append(row(session.prizes.names[0])), "plain"),
      ),
    ),
    read,
    isChanged,
    startFrom,
    /** The parts that the host has not edited go with the game. @param {Game} game */
    follow: (game) => startFrom(prizesOf(game), { keepsEdits: true }),
    /** For a game that has prizes already, and in which 0 takes the pot away. */
    changes: () => (isChanged() ? { ...read(), pot: read().pot || "0" } : {}),
  };
}
