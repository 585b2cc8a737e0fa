// Which hole a group of a club match plays next. A line is a hole, counted on through the rounds from 0.
import { holeNumbers, holesPlayed, tallyOf } from "./minigolf_parts.js";

/** What is kept of a line, since closing a hole moves those after it. @typedef {{round: number, hole: number}} Place */

/** @type {(game: Game, line: number) => Place} */
export const placeOf = (game, line) => ({
  round: Math.floor(line / game.holes) + 1,
  hole: holeNumbers(game)[line % game.holes],
});

/**
 * -1 if the match has been shortened by it.
 * @type {(game: Game, place: Place) => number}
 */
export function lineOf(game, { round, hole }) {
  const index = holeNumbers(game).indexOf(hole);
  return index >= 0 && round <= (game.rounds ?? 1) ? (round - 1) * game.holes + index : -1;
}

/**
 * For each line, whether one of the group who is still playing lacks a score there.
 * @type {(game: Game, group: string[], unsent: {player: string, line: number}[]) => boolean[]}
 */
export function openLines(game, group, unsent) {
  const cards = group
    .filter((player) => !tallyOf(game, player)?.withdrawn)
    .map((player) =>
      holesPlayed(game, player).map(
        (isPlayed, line) =>
          isPlayed || unsent.some((entry) => entry.player === player && entry.line === line),
      ),
    );
  return game.table.slice(1).map((_, line) => cards.some((card) => !card[line]));
}

/**
 * A group that started on hole 10 goes on from its last score, and not at hole 1.
 * @type {(open: boolean[], holes: number) => number}
 */
export function firstLine(open, holes) {
  const first = Math.max(0, open.indexOf(true));
  const resumed = open.findIndex((isOpen, at) => isOpen && at > first && at < first + holes && !open[at - 1]);
  return first % holes === 0 && resumed >= 0 ? resumed : first;
}

/**
 * The same group goes from the last hole round to the first, and once it has closed the circle, to the next round.
 * @type {(open: boolean[], holes: number, line: number, wasJustFilled: boolean) => number}
 */
export function lineAfter(open, holes, line, wasJustFilled) {
  const start = line - (line % holes);
  const closesRound = wasJustFilled && !open.slice(start, start + holes).includes(true);
  if (closesRound && start + holes < open.length) return start + holes + ((line + 1) % holes);
  return line === start + holes - 1 && open[start] && !open[line] ? start : line + 1;
}
