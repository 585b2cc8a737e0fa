// Replays each recorded game, so that a change of behaviour shows as a difference in its file.
// After a change that is meant, GAMELOG_RECORD=1 writes the files again from their `$` lines.
//
//   #      a comment            |       what it printed         json    its reply under --json
//   $      a command            !       what it said on stderr  event   a row that it stored
//   <      a line typed to it   exit    its status, unless 0    key     a key that it stored
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { root, Sandbox } from "../support/sandbox.js";

const folder = `${root}/tests/playthroughs`;
const linesOf = (text) => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));
const marked = (mark, text) => linesOf(text).map((line) => `${mark} ${line}`.trimEnd());

/** One copy of the game. What changes from run to run is printed as RANDOM, UUID, SEAL or TIME. */
class Player extends Sandbox {
  #storedRows = [];

  constructor() {
    super();
    fs.cpSync(`${folder}/files`, this.folder, { recursive: true });
  }

  #rows(query) {
    return this.exists("games.db") ? this.sql(query).flat() : [];
  }

  play(command, input = "") {
    const { status, stdout, stderr } = this.exec("bash", ["--norc", "-c", `gamelog ${command}`], { input });
    const secrets = this.#rows(`SELECT secret, data ->> 'commitment' AS commitment FROM game_secrets JOIN events USING (game_id)
                                WHERE seq = 1 AND NOT data ->> 'seeded'`);
    const steady = (text) =>
      secrets
        .reduce((rest, secret) => rest.replaceAll(secret, "RANDOM"), text)
        .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "UUID")
        .replace(/\b\d+-[0-9a-f]{32}\b/g, "SEAL")
        .replace(/\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?/g, "TIME");
    const rows = this.#rows(`SELECT printf('event %d.%d move %d %s v%d %s', game_id, seq, move, type, version, data) FROM events
                             UNION ALL SELECT printf('key %s %s', key, command_hash) FROM move_keys`);
    const stored = rows.filter((row) => !this.#storedRows.includes(row)).map(steady);
    this.#storedRows = rows;
    return { status, stdout: steady(stdout), stderr, stored };
  }
}

function transcriptOf(step, asText, asJson) {
  const [, command] = /^\$ gamelog (.*)$/m.exec(step);
  const input = [...step.matchAll(/^< ?(.*)$/gm)].map(([, line]) => `${line}\n`).join("");
  const text = asText.play(command, input);
  // The play loop has no JSON, nor have other formats on standard output.
  const hasJson = input === "" && !command.includes("--format");
  const json = asJson.play(hasJson ? `${command} --json` : command, input);
  assert.deepEqual([json.status, json.stored], [text.status, text.stored], command);
  return [
    ...linesOf(step).filter((line) => /^[#$<]/.test(line)),
    ...marked("|", text.stdout),
    ...marked("!", text.stderr.replaceAll(asText.folder, "")),
    ...(text.status === 0 ? [] : [`exit ${text.status} ${JSON.parse(json.stderr).error.code}`]),
    ...(hasJson ? marked("json", json.stdout) : []),
    ...text.stored,
  ].join("\n");
}

/** How a refusal or a warning is worded is no promise. That there is one, and its code, are. */
const withoutWording = (step) => step.replace(/^! gamelog: (warning)?.*$/gm, "! $1");

for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".txt"))) {
  test(`${name} plays as it was recorded`, async (context) => {
    const players = [new Player(), new Player()];
    context.after(() => Promise.all(players.map((player) => player.remove())));
    const recorded = fs.readFileSync(`${folder}/${name}`, "utf8").trimEnd().split("\n\n");
    const played = recorded.map((step) => transcriptOf(step, ...players));
    if (process.env.GAMELOG_RECORD) fs.writeFileSync(`${folder}/${name}`, `${played.join("\n\n")}\n`);
    else played.forEach((step, index) => assert.equal(withoutWording(step), withoutWording(recorded[index])));
  });
}
