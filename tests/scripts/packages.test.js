import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { readProjectFile, root, scenario } from "../support/sandbox.js";

const boost = "libboost-dev|libboost1.81-dev|libboost1.83-dev>=1.81";
const debian12 = ["libboost-dev 1.74.0.3", "libboost1.81-dev 1.81.0-5", "g++ 4:12.2.0-3", "catch2 2.13.10-1"];

/** Runs `install_packages` on a made-up machine, and gives what apt was asked to install. */
function install(box, needs, { installed = [], offered = debian12, conflicts = [] } = {}) {
  fs.rmSync(box.file("bin"), { recursive: true, force: true });
  fs.mkdirSync(box.file("bin"));
  for (const name of ["dpkg-query", "apt-cache", "apt-get", "id", "sudo"]) {
    fs.symlinkSync(`${root}/tests/support/apt_stand_in.sh`, box.file(`bin/${name}`));
  }
  for (const [name, lines] of Object.entries({ installed, offered, conflicts, asked: [] })) {
    box.write(name, lines.map((line) => `${line}\n`).join(""));
  }
  const script = `source "${root}/scripts/lib/setup.sh"; install_packages "$@"; install_packages "$@"`;
  const env = { PATH: `${box.file("bin")}:${process.env.PATH}` };
  const { status, stderr } = box.exec("bash", ["--norc", "-euo", "pipefail", "-c", script, "-", ...needs], { env });
  return { status, stderr, asked: box.read("asked").split("\n").filter(Boolean) };
}

const lastLines = (text) => text.trim().split("\n").slice(-2).join("\n");

scenario("the first package that is new enough is installed, once", (box) => {
  assert.ok(readProjectFile("scripts/lib/packages.sh").includes(boost));
  const { status, asked } = install(box, [boost, "g++>=12", "libcatch2-dev|catch2"]);
  assert.deepEqual([status, asked], [0, ["libboost1.81-dev", "g++", "catch2"]]);
  assert.deepEqual(install(box, [boost], { offered: ["libboost-dev 1.100.0"] }).asked, ["libboost-dev"]);
  assert.deepEqual(install(box, ["librapidcheck-dev"], { offered: ["librapidcheck-dev 0~1033-3"] }).asked, ["librapidcheck-dev"]);
});

scenario("an installed package counts by its version, not by its name", (box) => {
  const old = install(box, [boost], { installed: ["libboost-dev 1.74.0.3"], conflicts: ["libboost-dev"] });
  assert.deepEqual(old.asked, ["libboost1.81-dev"]);
  assert.match(old.stderr, /take the place of: libboost-dev/);
  assert.deepEqual(install(box, ["g++>=12"], { installed: ["g++ 4:10.2.1-1"] }).asked, ["g++"]);
  assert.deepEqual(install(box, [boost], { installed: ["libboost-dev 1.83.0.1"] }), { status: 0, stderr: "", asked: [] });
});

scenario("a broken source does not stop the install", (box) => {
  box.write("broken-source", "");
  assert.deepEqual(install(box, [boost]).asked, ["libboost1.81-dev"]);
});

scenario("a failure ends with what is missing and what to do", (box) => {
  const failure = (machine) => {
    const { status, stderr, asked } = install(box, [boost], machine);
    assert.deepEqual([status, asked], [1, []]);
    return lastLines(stderr);
  };
  assert.match(failure({ offered: ["libboost-dev 1.74.0.3"] }), /libboost-dev or .*from version 1\.81.*\n.*apt-get update/);
  assert.match(failure({ conflicts: ["libboost-dev", "libcgal-dev"] }), /remove.*libcgal-dev\n.*install libboost1\.81-dev$/);
  box.write("full-disk", "");
  assert.match(failure(), /missing.*libboost1\.81-dev\n.*apt-get install libboost1\.81-dev$/);
});

test("no script pipes into a command that may stop reading early", () => {
  const scripts = fs.readdirSync(`${root}/scripts`, { recursive: true }).map((name) => `scripts/${name}`);
  for (const name of [".ci/run", ...scripts.filter((path) => fs.statSync(`${root}/${path}`).isFile())]) {
    assert.doesNotMatch(readProjectFile(name), /[^|]\|\s*(head\b|read\b|grep\s+-\w*[qml]|sed\s.*\d+q\b|awk\s.*\bexit\b)/, name);
  }
});
