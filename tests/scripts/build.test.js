import assert from "node:assert/strict";
import fs from "node:fs";
import { root, scenario } from "../support/sandbox.js";

/** Runs the scripts' `build` on the project in the sandbox. */
const build = (box, ...options) =>
  box.exec("bash", ["--norc", "-euo", "pipefail", "-c", `source "${root}/scripts/lib/setup.sh"; root=$PWD; build build all "$@"`, "-", ...options]);

/** A project that, like Boost's own CMake files, keeps to the copy of a library that it found first. */
function writeProject(box, versions) {
  box.write(
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 3.25)
     project(tiny NONE)
     find_file(LIBRARY NAMES 1.81 1.74 PATHS "\${PROJECT_SOURCE_DIR}" NO_DEFAULT_PATH)
     if(NOT LIBRARY MATCHES "1.81$")
       message(FATAL_ERROR "Missing: the library, 1.81 or newer.")
     endif()
     add_custom_target(made ALL cp "\${LIBRARY}" made)`,
  );
  for (const version of versions) box.write(version, version);
}

function assertBuilds(box) {
  fs.rmSync(box.file("build/made"), { force: true });
  const { status, stdout, stderr } = build(box);
  assert.deepEqual([status, stdout], [0, ""], stderr);
  assert.equal(box.read("build/made"), "1.81");
}

scenario("a failed configure names what is missing, and the next run forgets the old library", (box) => {
  writeProject(box, ["1.74"]);
  const { status, stderr } = build(box);
  assert.equal(status, 1);
  assert.match(stderr, /configured\. Missing: the library, 1\.81 or newer\. \nInstall what is missing.*\n$/);
  assert.match(box.read("build/CMakeCache.txt"), /LIBRARY:FILEPATH=.*1\.74/);
  box.write("1.81", "1.81");
  assertBuilds(box);
});

scenario("a build folder in any state is made to work", (box) => {
  writeProject(box, ["1.81"]);
  assertBuilds(box);
  for (const damage of [
    "rm build/build.ninja",
    "echo 'build' > build/build.ninja",
    "rm build/build.ninja && echo 'cut sho' > build/CMakeCache.txt",
    "sed -i 's/1.81$/1.74/' build/CMakeCache.txt",
    "rm -r build && mkdir -p build/CMakeFiles",
    "rm -r build && mkdir build && echo 'CMAKE_GENERATOR:INTERNAL=Unix Makefiles' > build/CMakeCache.txt",
  ]) {
    box.shell(damage);
    assertBuilds(box);
  }
});

scenario("the real project names every library that it cannot find", (box) => {
  const hidden = ["Boost", "fmt"].map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);
  const script = `source "${root}/scripts/lib/setup.sh"; configure "$PWD/build" "$@"`;
  const { status, stderr } = box.exec("bash", ["--norc", "-euo", "pipefail", "-c", script, "-", ...hidden]);
  assert.equal(status, 1);
  assert.match(stderr, /these are missing: fmt 9 or newer, Boost 1\.81 or newer with Boost\.URL and Boost\.JSON\. \nInstall.*\n$/);
});
