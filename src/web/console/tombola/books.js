// Books to print, with a file of cards for each page.
import { freshKey } from "../../lib/api.js";
import { submitButton, useForm, valueIn } from "../../lib/form.js";
import { usePage } from "../../lib/hooks.js";
import { html, useRef, useState } from "../../lib/html.js";
import { oneTo } from "../../lib/lists.js";
import { fold, hint } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { download } from "../documents.js";
import { fieldsOf, longForm } from "../forms.js";

function BooksForm() {
  const { signal } = usePage();
  const form = useForm();
  // A second press gives the same books, in case the browser has held some of the files back.
  const { current: seed } = useRef(freshKey());
  const [style] = fieldsOf("bingo", "new").filter(({ member }) => member === "style");
  /** @type {Field[]} */
  const fields = [
    {
      member: "strips",
      label: t("Books"),
      type: "number",
      start: "50",
      required: true,
      attributes: { min: 1 },
    },
    {
      member: "pages",
      label: t("Pages in a book"),
      type: "number",
      start: "6",
      required: true,
      attributes: { min: 1 },
    },
    {
      member: "style",
      label: style.label,
      type: "choice",
      choices: [["tombola", "Tombola"], ...(style.choices ?? [])],
    },
  ];
  async function save() {
    const asked = Object.fromEntries(fields.map((each) => [each.member, valueIn(form, each)]));
    const path = `cards/books?${new URLSearchParams({ ...asked, seed })}`;
    const name = `books-${seed.slice(0, 4)}`;
    if (!(await download(path, `${name}.pdf`, signal))) return;
    for (const page of oneTo(Number(asked.pages)))
      await download(`${path}&page=${page}`, `${name}.${page}.cards.csv`, signal);
  }
  const advice = t(
    "You get a PDF, and a file of cards for each page. Keep them all: each game is played with the next page's file.",
  );
  return longForm(form, save, fields, hint(advice), submitButton(t("Make the books")));
}

export function Books() {
  const [isOpen, setOpen] = useState(false);
  const summary = t("Print books for several games");
  return fold({ summary, kind: "panel", isOpen, setOpen }, isOpen && html`<${BooksForm} />`);
}
