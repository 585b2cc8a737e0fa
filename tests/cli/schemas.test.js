import assert from "node:assert/strict";
import { playEveryEvent } from "../support/every_event.js";
import { scenario } from "../support/sandbox.js";
import { ajv, conforms, schemas } from "../support/schemas.js";

scenario("real games, events and dumps conform to their schemas", (box) => {
  playEveryEvent(box);
  box.ok("new tombola -g 2 --claims late --ties lot --row-rule next --prize ambo=ham --prize terna=wine --prize quaterna");
  for (const move of ["draw --all", "claim 1 --shop Zia=1,2 --winner 1", "rematch --ties share --ahead --new-evening", "end --game 10", "draw --all --game 11", "claim 1 2"]) box.ok(move);
  box.ok("new minigolf A B --rules club --holes 1 --par 2 --course Park --date 2027-03-07 --team-best 1");
  for (const move of ["player A --class J --team T --handicap -1", "edit --par 3", "score A 1 2", "score B 1 2", "playoff A", "playoff B"]) box.ok(move);
  box.ok("new bingo --style tambola --stock stock.json --claims late --price 1 --pattern first=10000/00000/00000 --prize first --prize bingo --jackpot 9 --within 90");
  for (const move of ["sell 1-2", "sell --count 2", "sell --count 1", "unsell --count 1", "draw 89", "draw 88 --instead-of 89", "draw --all", "claim 1 2 --prize first", "claim 1", "disqualify 1"]) box.ok(move);
  for (const move of ["claim 2", "rematch --stock stock.json --price 1 --jackpot next"]) box.ok(move);
  box.play("new minigolf A B C --rules club --course Park --rounds 2 --season L --points field --handicaps auto", "score A --total 2", "score B 1 3");
  box.play("withdraw B --cut", "withdraw --absent", "edit --rounds 1 --points 3,1");
  conforms(box.json("standings --season L"), "replies.schema.json#/$defs/standings");
  conforms(box.json("check 1 --game 14"), "replies.schema.json#/$defs/check");
  const types = new Set();
  for (const { id } of box.json("list")) {
    for (const at of ["", " --at 1"]) conforms(box.json(`show --game ${id}${at}`), "game.schema.json");
    for (const event of box.json(`log --game ${id}`)) {
      conforms(event, "event.schema.json");
      types.add(event.type);
    }
  }
  assert.deepEqual(types, new Set(schemas[0].$defs.typed_data.oneOf.map((option) => option.properties.type.const)));
  for (const line of box.json("dump --all")) conforms(line, "dump.schema.json");

  const [event] = box.json("log");
  assert.equal(ajv.validate("event.schema.json", { ...event, type: "number_drawn" }), false);
  assert.equal(ajv.validate("game.schema.json", { ...box.json("show"), rules: "hits" }), false);
});

scenario("every other reply conforms to its schema", (box) => {
  playEveryEvent(box);
  const replies = {
    move: "draw --game 3 --all", list: "list", check: "check 1 --game 1", replay: "replay", verify: "verify --all",
    file: "dump --all -o all.jsonl", load: "load all.jsonl", standings: "standings --season 2027", cards: "cards",
    cards_check: "cards check stock.json", restore: "restore games.db --db restored.db", links: "links", path: "path", seal: "seal", text: "help draw",
    dry_run: "new bingo --stock stock.json --dry-run", evening: "evening --game 3", rehearse: "rehearse --game 3 --games 5", stats: "stats", courses: "courses", publish: "publish --season 2027 -o site", season_rename: "rename A Ada --season 2027",
  };
  for (const [name, command] of Object.entries(replies)) conforms(box.json(command), `replies.schema.json#/$defs/${name}`);
  const { stdout, stderr } = box.run(`import ${box.write("card.csv", "Name,Town,1\nA,Rho,2\n")} --json`);
  conforms(JSON.parse(stdout), "replies.schema.json#/$defs/import");
  conforms(JSON.parse(stderr), "replies.schema.json#/$defs/warning");
  conforms(box.json("log")[0], "event.schema.json");
  conforms(box.json(`verify --seal ${box.json("seal").seal}`), "replies.schema.json#/$defs/verify");
  conforms(JSON.parse(box.run("draw 0 --json").stderr), "replies.schema.json#/$defs/error");
});
