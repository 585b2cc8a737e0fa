import { field, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef } from "../../lib/html.js";
import { joined } from "../../lib/lists.js";
import { redraw } from "../../lib/redraw.js";
import { sayingFor } from "../../lib/tombola_parts.js";
import { language, t } from "../../lib/language.js";

const voice = "speechSynthesis" in window ? speechSynthesis : undefined;
// Some browsers load their voices late. Safari 15 does not tell when, so there the next drawing finds out.
voice?.addEventListener?.("voiceschanged", redraw);

export function Speech() {
  const { game, session } = useGame();
  const form = useForm();
  const calls = game.drawn.length;
  const callsBefore = useRef(calls);
  useLayoutEffect(() => {
    const isNew = calls > callsBefore.current;
    callsBefore.current = calls;
    if (!isNew || !form.values.speak) return;
    const number = game.drawn[calls - 1];
    const words = joined([number, sayingFor(number, game, session)], ", ");
    voice?.cancel();
    voice?.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: language() }));
  }, [calls]);
  const mute = html`<p class="hint" role="status">
    ${t("This browser has no voice, so nothing will be heard.")}
  </p>`;
  const box = field(form, { member: "speak", label: t("Speak the numbers"), type: "tick" });
  return html`<div>${box}${!voice?.getVoices().length && mute}</div>`;
}
