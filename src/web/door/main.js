// The page behind a seller's link.
import { field, shortForm, submitButton, textIn, useForm } from "../lib/form.js";
import { html } from "../lib/html.js";
import { runPage } from "../lib/page.js";
import { forget, recall, remember } from "../lib/settings.js";
import { actions, button, hint, narrowPage, panel } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { Counter } from "./counter.js";
import { Till } from "./till.js";

const nameKey = "seller";

/** @param {{onNamed: (name: string) => void}} props */
function NameForm({ onNamed }) {
  const form = useForm();
  const attributes = { autofocus: true, maxlength: 100, pattern: ".*\\S.*" };
  const name = field(form, { member: "name", label: t("Your name"), required: true, attributes });
  return panel(
    "",
    hint(t("Your cash is counted under your name. If two sellers have one name, add the surname.")),
    shortForm(form, () => onNamed(textIn(form, "name")), name, submitButton(t("Start selling"))),
  );
}

function askAgain() {
  if (!confirm(t("Sell under another name from now on?"))) return;
  forget(nameKey);
  location.reload();
}

runPage(async ({ signal, show }) => {
  const title = t("Selling cards");
  const askName = () =>
    new Promise((onNamed) => show(title, () => narrowPage(title, html`<${NameForm} onNamed=${onNamed} />`)));
  const seller = recall(nameKey, "") || (await askName());
  remember(nameKey, seller);
  const till = new Till(seller, signal);
  const changeName = () => actions(button(t("Change name"), askAgain, "plain"));
  show(title, () => narrowPage(seller, html`<${Counter} till=${till} />`, changeName()));
  await till.follow();
}, "seller");
