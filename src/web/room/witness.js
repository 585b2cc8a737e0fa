// A guest's phone notes what it sees of each draw, and holds the game against that once the secret is shown.
import { Refusal } from "../lib/api.js";
import { useGame, useWork } from "../lib/hooks.js";
import { html, useLayoutEffect } from "../lib/html.js";
import { lookAt } from "../lib/live.js";
import { titleOf } from "../lib/parts.js";
import { fragment, recall, remember } from "../lib/settings.js";
import { inGroups } from "../lib/tombola_parts.js";
import { factList, hint, panel } from "../lib/widgets.js";
import { t } from "../lib/language.js";

/**
 * @typedef {object} Seen
 * @property {string} uuid
 * @property {Title} game
 * @property {string} link the end of the token that it was seen with
 * @property {string} commitment as it was at first, and so is the salt
 * @property {string | null} salt
 * @property {boolean} cameLate numbers were out already
 * @property {number[]} drawn as they were last seen
 * @property {number[][]} takenBack each a call and its number
 * @property {string[][]} lots each a prize's step and the card that its lot went to
 * @property {boolean} isOver when it was last seen
 * @property {boolean} wasReopened after its secret had been shown
 * @property {import("./checker.js").Findings} [findings] once it is over
 * @property {boolean} [isGone] from the record
 */

const mostGames = 8;

const allSeen = () => recall("witnessed", /** @type {Seen[]} */ ([]));
const ownLink = () => fragment().get("token")?.slice(-8) ?? "";

/** @param {Seen} seen */
function keep(seen) {
  const all = allSeen();
  const isKnown = all.some(({ uuid }) => uuid === seen.uuid);
  remember(
    "witnessed",
    isKnown ? all.map((old) => (old.uuid === seen.uuid ? seen : old)) : [seen, ...all].slice(0, mostGames),
  );
}

/** @param {Game} game */
function note({ uuid, id, name, kind, drawn, wins, fairness: { commitment, salt, secret } }) {
  const first = {
    uuid,
    link: ownLink(),
    commitment,
    salt,
    cameLate: drawn.length > 0 || secret !== null,
    drawn,
    takenBack: [],
    lots: [],
    isOver: false,
    wasReopened: false,
  };
  /** @type {Omit<Seen, "game">} */
  const old = allSeen().find((seen) => seen.uuid === uuid) ?? first;
  const gone = old.drawn.flatMap((number, at) => (drawn[at] === number ? [] : [[at + 1, number]]));
  const lots = wins.flatMap(({ step, card, tied }) => (tied ? [[`${step}`, card ?? ""]] : []));
  const isNew = (/** @type {string[]} */ lot) => !old.lots.some((known) => `${known}` === `${lot}`);
  const findings = secret === null ? undefined : old.findings;
  const seen = {
    ...old,
    game: { id, name, kind },
    salt: old.salt ?? salt,
    drawn,
    takenBack: [...old.takenBack, ...gone],
    lots: [...old.lots, ...lots.filter(isNew)],
    isOver: secret !== null,
    wasReopened: old.wasReopened || (old.isOver && secret === null),
    findings,
    isGone: false,
  };
  keep(seen);
  return seen;
}

/** @param {Game} game */
async function check(game) {
  if (game.fairness.secret === null) return;
  // A hall of guests shares one Wi-Fi, so nobody fetches this before it is needed.
  const checker = await import("./checker.js").catch(() => undefined);
  const seen = allSeen().find(({ uuid }) => uuid === game.uuid);
  if (seen)
    keep({
      ...seen,
      findings: checker?.findingsOn(seen, game) ?? {
        faults: [],
        limits: [["no checker"]],
        numbers: 0,
        lots: 0,
      },
    });
}

/**
 * The phone may have slept through their ends, or a restore may have taken them away.
 * @type {(shown: Game, signal: AbortSignal) => Promise<void>}
 */
async function catchUp(shown, signal) {
  for (const seen of allSeen()) {
    if (seen.uuid === shown.uuid || seen.link !== ownLink()) continue;
    const game = await lookAt(seen.game.id, [], signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (game?.uuid !== seen.uuid) {
      keep({ ...seen, isGone: seen.drawn.length > 0 });
    } else {
      note(game);
      await check(game);
    }
  }
}

/** @type {Record<string, (...values: (string | number)[]) => string>} */
const words = {
  secret: () => t("The secret does not belong to the commitment that this phone kept."),
  salt: (kept, now) => t("The salt was “{}”, and the record now has “{}”.", kept, now),
  number: (call, drawn, due) => t("Call {} was {}, but the secret gives {}.", call, drawn, due),
  lot: (won, due) => t("A lot went to card {}, but the secret gives card {}.", won, due),
  "lot gone": (card) => t("This phone saw a lot go to card {}, which the record no longer has.", card),
  reopened: () => t("The game went on after its secret was shown, so the order was known."),
  late: () => t("This phone came after the first number, so it cannot say that the order was fixed before."),
  bag: () => t("The numbers came from a real bag, which no phone can check."),
  typed: (calls) => t("These calls were typed by hand, and cannot be checked: {}.", calls),
  "lot by hand": () => t("Lots that were drawn by hand cannot be checked."),
  seeded: () => t("The game was made from a seed, so whoever knew that could foresee it."),
  "no checker": () => t("The check could not be loaded. Reload this page to try again."),
};

/** @param {Seen} seen */
function account({ findings, takenBack, isGone, drawn }) {
  const said = (/** @type {import("./checker.js").Finding} */ [kind, ...values]) => words[kind](...values);
  const { faults = [], limits = [], numbers = 0, lots = 0 } = findings ?? {};
  const back = takenBack.map(([call, number]) => t("{} at call {}", number, call));
  const checked = t(
    "This phone has checked the draw against the secret. Numbers that agree: {}. Lots that agree: {}.",
    numbers,
    lots,
  );
  return [
    isGone &&
      html`<p class="differs">
        ✗
        ${t("This game is no longer in the record. Numbers that this phone saw of it: {}.", drawn.join(" "))}
      </p>`,
    faults.map((fault) => html`<p class="differs">✗ ${said(fault)}</p>`),
    faults.length === 0 &&
      numbers + lots > 0 &&
      html`<p class="agrees">${limits.length === 0 && "✓ "}${checked}</p>`,
    limits.map((limit) => html`<p>${said(limit)}</p>`),
    back.length > 0 && html`<p>${t("Seen here, and then taken back: {}.", back.join(", "))}</p>`,
  ];
}

export function Witness() {
  const { game } = useGame();
  useLayoutEffect(() => void note(game), [game]);
  useWork(() => check(game), [game]);
  useWork((signal) => catchUp(game, signal), []);
  const own = allSeen().find(({ uuid }) => uuid === game.uuid);
  const earlier = allSeen().filter(
    (seen) => seen.uuid !== game.uuid && seen.link === ownLink() && (seen.findings || seen.isGone),
  );
  const willCheck =
    !own?.findings &&
    !game.bag &&
    t("The board shows the same. This phone checks the draw when the game is over.");
  return panel(
    t("Is the draw fair?"),
    own && [factList([[t("Commitment"), inGroups(own.commitment)]], "fairness kept"), hint(willCheck)],
    html`<div class="stack" role="status">${own && account(own)}</div>`,
    earlier.map((seen) => [html`<h3>${titleOf(seen.game)}</h3>`, account(seen)]),
  );
}
