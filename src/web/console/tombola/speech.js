import { el, field, input, lastOf } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { sayingFor } from "../../lib/tombola_parts.js";

/** @import { Game, PageContext, View } from "../../lib/types.js" */

/**
 * @param {Game} first
 * @param {PageContext} context
 * @returns {View}
 */
export function speech(first, { session, signal }) {
  const wanted = input("speak", { type: "checkbox" });
  const noVoice = el(
    "p",
    { class: "hint", role: "status" },
    t("This browser has no voice, so nothing will be heard."),
  );
  const voice = "speechSynthesis" in window ? speechSynthesis : undefined;
  const lookForVoices = () => (noVoice.hidden = (voice?.getVoices().length ?? 0) > 0);
  lookForVoices();
  // Some browsers load their voices late, and Safari 15 does not tell when.
  voice?.addEventListener?.("voiceschanged", lookForVoices, { signal });
  wanted.onchange = lookForVoices;
  let calls = first.drawn.length;
  return {
    node: el("div", {}, field(t("Speak the numbers"), wanted), noVoice),
    update({ drawn }) {
      const number = drawn.length > calls ? lastOf(drawn) : undefined;
      calls = drawn.length;
      if (!number || !wanted.checked || !voice) return;
      const utterance = new SpeechSynthesisUtterance(
        [number, sayingFor(number, first, session)].filter(Boolean).join(", "),
      );
      utterance.lang = language();
      voice.cancel();
      voice.speak(utterance);
    },
  };
}
