// Works out the order and the lots from a game's secret, as docs/record.md has it. It takes nothing from the server's word.
import { sha256 } from "/npm/sha256.js";
import { oneTo } from "../lib/lists.js";

/** Its kind, and what there is to say about it. @typedef {[string, ...(string | number)[]]} Finding */

/**
 * @typedef {object} Findings
 * @property {Finding[]} faults what differs
 * @property {Finding[]} limits what cannot be checked
 * @property {number} numbers that were checked
 * @property {number} lots likewise
 */

/** @type {<Item>(items: Item[], prefix: string) => Item[]} */
const byHash = (items, prefix) =>
  items
    .map((item) => ({ item, hash: sha256(`${prefix}:${item}`) }))
    .sort((first, second) => (first.hash < second.hash ? -1 : 1))
    .map(({ item }) => item);

/**
 * Only the first, since it puts all later calls out of step.
 * @type {(game: Game, order: number[]) => Finding[]}
 */
function wrongNumber({ drawn, typed_calls, mistyped }, order) {
  for (const [at, number] of drawn.entries()) {
    const left = order.filter((each) => !drawn.slice(0, at).includes(each));
    // A ball that was corrected later counted as out at the time.
    const due = left.find((each) => each === number || !mistyped.includes(each));
    if (due !== number && !typed_calls.includes(at + 1)) return [["number", at + 1, number, due ?? "–"]];
  }
  return [];
}

/** @type {(seen: import("./witness.js").Seen, game: Game) => Findings} */
export function findingsOn(seen, game) {
  const { secret, salt, seeded } = game.fairness;
  const prefix = `${secret}:${salt ?? ""}`;
  const lots = game.wins.filter(({ tied, lot_by_hand }) => tied && !lot_by_hand);
  /** @type {Finding[]} */
  const wrongLots = lots.flatMap(({ card, step, tied = [] }) => {
    const [due] = byHash(
      tied.map((holder) => holder.card),
      `${prefix}:lot:${step}`,
    );
    return due === card ? [] : [["lot", card ?? "–", due ?? "–"]];
  });
  /** An undo or a disqualification may be the reason. @type {Finding[]} */
  const lotsGone = seen.lots.flatMap(([step, card]) =>
    game.wins.some((win) => win.tied && `${win.step}` === step && (win.card ?? "") === card)
      ? []
      : [["lot gone", card]],
  );
  /** @type {(Finding | false)[][]} */
  const [faults, limits] = [
    [
      sha256(secret ?? "") !== seen.commitment && ["secret"],
      salt !== null && salt !== seen.salt && ["salt", seen.salt ?? "", salt],
      ...wrongNumber(game, byHash(oneTo(90), prefix)),
      ...wrongLots,
    ],
    [
      ...lotsGone,
      seen.cameLate && ["late"],
      seen.wasReopened && ["reopened"],
      game.bag ? ["bag"] : game.typed_calls.length > 0 && ["typed", game.typed_calls.join(", ")],
      game.wins.some((win) => win.lot_by_hand) && ["lot by hand"],
      seeded && ["seeded"],
    ],
  ];
  const found = (/** @type {(Finding | false)[]} */ list) => list.flatMap((each) => (each ? [each] : []));
  return {
    faults: found(faults),
    limits: found(limits),
    numbers: game.drawn.length - game.typed_calls.length,
    lots: lots.length,
  };
}
