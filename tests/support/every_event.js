import { drawEach, grid, otherGrid, writeStock } from "./sandbox.js";

/** Plays small games that between them hold every type of event. */
export function playEveryEvent(box) {
  const play = (...commands) => commands.forEach((command) => box.ok(command));
  const prizes = "--prize ambo=40% --prize ambo=panettone --prize terna=60% --pot 10.01";
  play(`new tombola --name Natale --no-board --bag --claims late --stock ${writeStock(box, [grid, otherGrid, grid])} ${prizes} --key first`);
  play("sell 1 --to Niccolò", "sell 2-3", "unsell 2", "prizes --pot 20.03");
  drawEach(box, [1, 21]);
  play("undo", "draw 20 --key ball", "claim 1 3", "sell 2 --late", "draw 40", "claim --numbers 1 20 40 --to Пётр", "rename Пётр Pëtr");
  play("rematch --name Befana", "draw 7", "end");
  play("new tombola Anna Bruno -n 2 1 --seed released --price 1 --pot 50%", "draw --count 20 --salt luna");
  play("new bingo Ana --seed released --prize ambo", "draw --all", "new bingo Tom --style uk --seed released", "prizes --price £1");
  play("rematch --ahead --price 2", "join Sue");
  play("new minigolf A B --holes 1", "hit", "hit --in", "hit --in", "new minigolf A B --rules holes --holes 2", "hit --in", "hit");
  play("new minigolf A B --rules club --holes 2 --season 2027", "score A 1 2 x", "withdraw B", "withdraw B --cancel", "score B 1 3 3");
  play("score A 2 - --correct", "score A 2 1", "void --reason twice", "undo");
}
