import assert from "node:assert/strict";
import fs from "node:fs";
import { blocksIn } from "../support/manual.js";
import { build, scenario } from "../support/sandbox.js";

scenario("an installed copy plays, prints and has a manual, and its library builds the manual's example", (box) => {
  // Moved after the install, so that it can rely on no path that the build knew.
  box.shell(`cmake --install ${build} --prefix first && mv first prefix && mkdir elsewhere`);
  const installed = { cwd: box.file("elsewhere"), env: { PATH: `${box.file("prefix/bin")}:${process.env.PATH}` } };
  assert.match(box.shell("gamelog new tombola Anna && gamelog draw --all && gamelog print -o cards.pdf && gamelog export -o results.xlsx", installed), /The game is finished/);
  assert.match(box.shell("pdftotext elsewhere/cards.pdf -"), /Anna/);
  assert.match(box.read("prefix/share/man/man1/gamelog.1"), /^\.TH GAMELOG 1[^]*gamelog new minigolf[^]*\\-\\-holes/);
  assert.equal(box.read("prefix/share/bash-completion/completions/gamelog"), box.ok("completion bash"));

  fs.mkdirSync(box.file("scorer"));
  const [linking] = blocksIn("docs/scripting.md", "cmake");
  box.write("scorer/CMakeLists.txt", `cmake_minimum_required(VERSION 3.16)\nproject(scorer CXX)\nadd_executable(scorer main.cpp)\n${linking}`);
  box.write("scorer/main.cpp", blocksIn("docs/scripting.md", "cpp")[0]);
  box.shell('cmake -S scorer -B scorer/build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" && cmake --build scorer/build');
  assert.equal(box.shell("scorer/build/scorer"), "Bruno wins with 1\n");
});

scenario("libraries under the LGPL stay shared, and those that are linked in bring their notices", (box) => {
  assert.match(box.shell(`ldd ${build}/gamelog`), /libcsv\.so/);
  assert.match(box.shell(`ldd ${build}/gamelog-pdf`), /libcairo\.so[^]*libpango|libpango[^]*libcairo\.so/);
  const { stderr } = box.exec("cmake", ["--install", build, "--prefix", "prefix"]);
  for (const library of ["Boost", "CLI11", "fmt", "GCC-runtime", "libsodium", "nlohmann_json", "qrcodegencpp", "SQLiteCpp", "utf8proc", "zlib"]) {
    const notice = `prefix/share/doc/gamelog/notices/${library}.txt`;
    // A library from outside the system's packages has no notice to copy, which the install must then say.
    assert.match(box.exists(notice) ? box.read(notice) : stderr, box.exists(notice) ? /Copyright/ : new RegExp(library));
  }
});

// One call into fmt's shared library, as from <fmt/chrono.h>, would load that too, and slow a small move by a fifth.
scenario("a quick start does not load the shared C++ runtime", (box) => {
  const isQuick = fs.readFileSync(`${build}/CMakeCache.txt`, "utf8").includes("GAMELOG_QUICK_START:BOOL=ON");
  assert.equal(box.shell(`ldd ${build}/gamelog`).includes("libstdc++"), !isQuick);
});

scenario("the pages' libraries bring their licences", (box) => {
  box.exec("cmake", ["--install", build, "--prefix", "prefix"]);
  assert.match(box.read("prefix/share/doc/gamelog/notices/Preact.txt"), /MIT License[^]*Copyright/);
  assert.match(box.read("prefix/share/doc/gamelog/notices/htm.txt"), /Apache License[^]*Copyright/);
  assert.match(box.read("prefix/share/doc/gamelog/notices/js-sha256.txt"), /Copyright/);
});

scenario("a menu entry with an icon runs open", (box) => {
  box.exec("cmake", ["--install", build, "--prefix", "prefix"]);
  assert.match(box.read("prefix/share/applications/gamelog.desktop"), /^Exec=gamelog open\nIcon=gamelog$/m);
  assert.match(box.read("prefix/share/icons/hicolor/scalable/apps/gamelog.svg"), /<svg/);
});

// One call of fmt that cli/fmt_linked_in.cpp does not cover is enough, and adds a quarter to a `draw`.
scenario("a program that is built for a quick start loads no C++ library", (box) => {
  if (!/^GAMELOG_QUICK_START:BOOL=ON/m.test(fs.readFileSync(`${build}/CMakeCache.txt`, "utf8"))) return;
  assert.doesNotMatch(box.shell(`ldd ${build}/gamelog`), /libfmt|libstdc\+\+|libboost/);
});
