// A game's console shows one step at a time, and keeps it over a reload.
import { el } from "../lib/dom.js";

/** @import { Game, View } from "../lib/types.js" */

/** @typedef {{name: string, label: string, view: View, onLeave?: () => void}} Step */
/** A kind's steps, and the one that a host most likely wants. @typedef {{steps: Step[], first: string}} Steps */

/**
 * Only the step in hand is in the document, so a view can tell by `isConnected` whether it is seen.
 * @param {Steps} plan
 * @param {string} uuid of the game
 * @param {Node} beside the tabs
 * @returns {View}
 */
export function stepsView({ steps, first }, uuid, beside) {
  const key = `step ${uuid}`;
  const tabs = steps.map((step, index) =>
    el(
      "button",
      { type: "button", role: "tab", onclick: () => goTo(step) },
      el("span", { "aria-hidden": "true" }, index + 1),
      step.label,
    ),
  );
  const body = el("div", { role: "tabpanel" });
  let current = steps.find(({ name }) => name === (sessionStorage.getItem(key) ?? first)) ?? steps[0];
  /** @type {Game} */
  let latest;

  function show() {
    sessionStorage.setItem(key, current.name);
    tabs.forEach((tab, index) => tab.setAttribute("aria-selected", String(steps[index] === current)));
    body.setAttribute("aria-label", current.label);
    body.replaceChildren(current.view.node);
  }

  /** @param {Step} step */
  function goTo(step) {
    if (step !== current) {
      current.onLeave?.();
      current = step;
      show();
      step.view.update(latest);
    }
    /** @type {HTMLElement | null} */ (body.querySelector("[autofocus]"))?.focus({ preventScroll: true });
  }

  show();
  return {
    node: el(
      "div",
      { class: "stack" },
      el("nav", { class: "steps" }, el("div", { role: "tablist" }, tabs), beside),
      body,
    ),
    update(game) {
      latest = game;
      for (const { view } of steps) view.update(game);
    },
  };
}
