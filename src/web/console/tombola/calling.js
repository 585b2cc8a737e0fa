// Calling numbers: by key, from a bag or on a timer. No control here moves or goes as the game goes on.
import { shortForm, submitButton, textIn, useForm } from "../../lib/form.js";
import { useGame, useLatest, useOneAtATime } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { isRunning } from "../../lib/parts.js";
import { openPrize } from "../../lib/prizes.js";
import { lastCall } from "../../lib/tombola_parts.js";
import { button, folded, stack } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, numberOf, requestOf } from "../forms.js";
import { columns } from "../layout.js";
import { useIsShown } from "../steps.js";
import { Undo } from "../undo.js";
import { Checking } from "./checking.js";
import { useOpening } from "./opening.js";
import { useSpaceBar } from "./space_bar.js";
import { Speech } from "./speech.js";
import { useTimer } from "./timer.js";

function Correction() {
  const { game, live } = useGame();
  const form = useForm();
  const ofBall = {
    type: /** @type {const} */ ("text"),
    required: true,
    attributes: { inputmode: "numeric" },
  };
  const [right, wrong] = fieldsOf(game.rules, "draw", {
    number: { ...ofBall, member: "right", label: t("The right number") },
    instead_of: ofBall,
  });
  function correct() {
    const [number, instead_of] = ["right", "instead_of"].map((member) => numberOf(textIn(form, member)));
    return live.move({ command: "draw", number, instead_of });
  }
  return shortForm(
    form,
    correct,
    drawFields(form, [wrong, right]),
    submitButton(t("Correct the ball"), "plain"),
  );
}

/** @param {{overview: Markup}} props */
export function Calling({ overview }) {
  const { game, live, session } = useGame();
  const { bag, fairness } = game;
  const isShown = useIsShown();
  // A draw in a game that waits would close its sales for good.
  const isCalled = isRunning(game) && !game.waits;
  const mainControl = useRef(/** @type {HTMLElement | null} */ (null));
  /** So that the next key goes to the next number, and not to the button that was just pressed. */
  const takeFocus = () => mainControl.current?.focus({ preventScroll: true });
  useLayoutEffect(() => void (isCalled && takeFocus()), [isCalled]);

  const [ball, settings] = [useForm(), useForm()];
  const isFixed = fairness.salt !== null;
  const ofSalt = { disabled: isFixed || !isRunning(game), ...(isFixed && { value: fairness.salt }) };
  const ofBall = { inputmode: "numeric", ...(bag && { autofocus: true, ref: mainControl }) };
  const [number, ...others] = fieldsOf(game.rules, "draw", {
    number: { type: "text", required: true, attributes: ofBall },
    instead_of: false,
    salt: !bag && { attributes: ofSalt },
  });
  const chosen = useLatest(requestOf(settings, others));
  const drawing = () => ({
    command: "draw",
    ...chosen.current,
    salt: live.game.fairness.salt ?? chosen.current.salt ?? "",
  });
  /** @param {AbortSignal} [signal] */
  const draw = (signal) => live.move({ ...drawing(), if_move: live.game.move }, { signal });

  const opening = useOpening(takeFocus);
  const timer = useTimer(draw, opening.before);
  const turns = useOneAtATime();
  useLayoutEffect(timer.pauseOwn, [isShown]);
  function drawByHand() {
    timer.end();
    if (isCalled) opening.before(() => turns.run(draw));
  }
  useSpaceBar(isShown && !bag && (timer.isInUse ? timer.press : drawByHand));
  function beforeUndo() {
    timer.pause();
    takeFocus();
  }

  const [unsent, setUnsent] = useState(/** @type {{typed: string}[]} */ ([]));
  /** @param {string} typed */
  async function sendBall(typed) {
    const entry = { typed };
    setUnsent((old) => [...old, entry]);
    await live.move({ ...drawing(), number: numberOf(typed) }, { about: typed });
    setUnsent((old) => old.filter((other) => other !== entry));
  }
  function enterBall() {
    const typed = textIn(ball, "number");
    // Emptied at once and not waited for, or a refused 5 would turn the next ball into 57.
    ball.reset();
    ball.focus("number");
    opening.before(() => sendBall(typed), typed);
  }

  const drawLabel = [t("Draw"), html`<small>${t("space bar")}</small>`];
  const drawButton = button(drawLabel, drawByHand, "huge", { ...turns.attributes, ref: mainControl });
  const byProgram = !bag && [drawButton, timer.controls];
  const byHand = shortForm(ball, enterBall, drawFields(ball, [number]), submitButton(t("Enter")));
  const waiting = unsent.map(
    (entry) => html`<span key=${entry}>${`${t("Not stored yet: {}.", entry.typed)} `}</span>`,
  );
  const controls = html`
    <section class="panel stack">
      <div class="under-question">
        <div class="call compact steady">${lastCall(game, session)}${openPrize(game)}</div>
        ${opening.question}
      </div>
      <fieldset disabled=${!isCalled}>${stack(byProgram, byHand)}</fieldset>
      <${Undo} turns=${turns} onPress=${beforeUndo} />
      ${drawFields(settings, others)}
      <${Speech} />
      <p class="unsent">${waiting}</p>
      ${isCalled && game.typed_calls.length > 0 && folded(t("An earlier ball was mistyped"), html`<${Correction} />`)}
    </section>
  `;
  return columns(
    [controls],
    [html`<${Checking} onTurnedTo=${timer.pause} onAwarded=${takeFocus} />`, overview],
  );
}
