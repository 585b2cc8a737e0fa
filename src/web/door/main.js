// The page behind a seller's link.
import { Refusal } from "../lib/api.js";
import { button, el, field, fill, form, hint, input, submitButton } from "../lib/dom.js";
import { languageChoice, runPage } from "../lib/page.js";
import { forget, recall, remember } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { counter } from "./counter.js";

const nameKey = "seller";

/** @param {HTMLElement} main */
const askName = (main) =>
  new Promise((resolve) => {
    const name = input("name", { required: true, maxlength: 100, pattern: ".*\\S.*" });
    fill(
      main,
      el(
        "div",
        { class: "narrow stack" },
        el("header", { class: "top" }, el("h1", {}, t("Selling cards")), languageChoice()),
        el(
          "section",
          { class: "panel stack" },
          hint(t("Your cash is counted under your name. If two sellers have one name, add the surname.")),
          form(
            async (values) => resolve(remember(nameKey, values.name)),
            field(t("Your name"), name),
            submitButton(t("Start selling")),
          ),
        ),
      ),
    );
    name.focus();
  });

function askAgain() {
  if (!confirm(t("Sell under another name from now on?"))) return;
  forget(nameKey);
  location.reload();
}

runPage(async (main, { session, signal }) => {
  if (session.role !== "seller")
    throw new Refusal({ code: "forbidden", message: t("This link does not allow that.") });
  document.title = t("Selling cards");
  if (!recall(nameKey, "")) await askName(main);
  const seller = recall(nameKey, "");
  const { node, follow } = counter(seller, signal);
  fill(
    main,
    el(
      "div",
      { class: "narrow stack" },
      el("header", { class: "top" }, el("h1", {}, seller), languageChoice()),
      node,
      el("div", { class: "actions" }, button(t("Change name"), askAgain, "plain")),
    ),
  );
  await follow();
});
