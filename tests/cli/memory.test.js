// Running out of memory is an error like any other, and never an abort.
import assert from "node:assert/strict";
import { limitedBy, range, scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

const within = (kilobytes) => limitedBy(`-c 0 -v ${kilobytes}`);

/** The least memory, to within 4 kB, for which `isEnough` holds. */
function least(isEnough) {
  let [low, high] = [1000, 400_000];
  while (high - low > 4) {
    const middle = Math.round((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** Below this, the system cannot even load the program. */
const leastToLoad = (box) => least((memory) => ![127, "SIGSEGV"].includes(outcomeOf(box.run("--version", within(memory)))));
const outcomeOf = ({ status, signal }) => signal ?? status;

function assertClear(outcome, stderr, what) {
  assert.ok([2, 3].includes(outcome), `${what}: ${outcome} ${stderr}`);
  assert.match(stderr, /^gamelog: .*memory/, what);
}

scenario("a command either works or says that the memory ran out", (box) => {
  box.ok("new tombola -g 200 -n 6");
  box.write("nested.json", JSON.stringify([range(1, 200_000)]));
  const start = leastToLoad(box);
  for (const command of ["show --json", "log --json", "verify", "export -o out.xlsx", "cards -o out.pdf --force", "cards check nested.json"]) {
    const usual = box.run(command);
    for (const more of [8, 40, 150, 400, ...range(1, 12).map((step) => step * 1000)]) {
      const result = box.run(command, within(start + more));
      if (outcomeOf(result) === usual.status && result.stderr === usual.stderr) continue;
      assertClear(outcomeOf(result), result.stderr.replace(/^\{"error".*?"message":"/, "gamelog: "), `${command} in ${more} kB more`);
    }
  }
});

scenario("a server without room for its threads says so", (box) => {
  const { status, stderr } = box.run("serve --port 0", limitedBy(`-s 8192 -v ${leastToLoad(box) + 12_000}`));
  assertClear(status, stderr, "serve");
});

scenario("a server that runs out of memory answers or ends with that", async (box) => {
  const bodies = [{ base64: Buffer.alloc(40 << 20, " ").toString("base64") }, [Array(2_900_000).fill(0)]].map((stock) => JSON.stringify({ kind: "tombola", stock }));
  const outcomes = new Set();
  for (const memory of [70_000, 130_000, 200_000, 2_000_000]) {
    for (const body of bodies) {
      const server = await startServer(box, "--port 0", `-c 0 -v ${memory}`);
      const reply = await server.fetch("games", { body }).then((response) => response.json(), () => null);
      if (reply) {
        assert.match(`${reply.error.code}: ${reply.error.message}`, /^bad_file|the memory ran out/);
        assert.deepEqual(await server.json("games"), []);
        outcomes.add(reply.error.code);
        assert.equal(await server.stop(), 0);
      } else {
        assertClear(await server.process.done, server.process.err, `serve in ${memory} kB`);
      }
    }
  }
  assert.deepEqual(outcomes, new Set(["over_limit", "bad_file"]));
});
