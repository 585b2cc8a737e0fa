// How the build comes by the pages' libraries.
import assert from "node:assert/strict";
import fs from "node:fs";
import { readProjectFile, root, scenario } from "../support/sandbox.js";

/** Configures a project that only gets the libraries, with an npm that runs this script. */
function configure(box, npm, ...options) {
  box.write("CMakeLists.txt", `cmake_minimum_required(VERSION 3.25)\nproject(tiny NONE)\ninclude("${root}/cmake/PageLibraries.cmake")`);
  for (const name of ["package.json", "package-lock.json"]) box.write(name, readProjectFile(name));
  box.write("npm", `#!/bin/sh\n${npm}\n`);
  fs.chmodSync(box.file("npm"), 0o755);
  const { status, stderr } = box.exec("cmake", ["-S", ".", "-B", "build", "-G", "Ninja", `-DCMAKE_PROGRAM_PATH=${box.file("")}`, ...options]);
  return { status, said: stderr.replace(/\s+/g, " ") };
}

scenario("a failed fetch says what is missing, and a good one is made once and without the test tools", (box) => {
  assert.match(configure(box, "exit 1").said, /The pages need preact \S+ and htm \S+ and js-sha256 \S+, which npm could not fetch\. Check the network/);
  const fetching = `echo "$@" > ../../asked; mkdir node_modules; cp -r "${root}/node_modules/preact" "${root}/node_modules/htm" "${root}/node_modules/js-sha256" node_modules`;
  assert.equal(configure(box, fetching).status, 0);
  assert.match(box.read("asked"), /^ci --omit=dev --ignore-scripts/);
  assert.match(box.read("build/npm/modules/hooks.js"), /from"\.\/preact\.js"/);
  assert.equal(configure(box, "exit 1").status, 0);
});

scenario("a folder that has the pinned versions needs no npm", (box) => {
  assert.match(configure(box, "exit 1", `-DGAMELOG_NODE_MODULES=${box.file("")}`).said, /which GAMELOG_NODE_MODULES .* does not hold/);
  assert.equal(configure(box, "exit 1", `-DGAMELOG_NODE_MODULES=${root}/node_modules`).status, 0);
});

scenario("the lock file names no registry, so that each machine uses its own", () => {
  assert.doesNotMatch(readProjectFile("package-lock.json"), /"resolved"/);
});
