#include <unistd.h>

#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "import/attachments.hpp"
#include "import/encoding.hpp"
#include "service/load.hpp"
#include "service/verify.hpp"

namespace gamelog::cli {
namespace {

int run_dump(Context& context, Request& request) {
  std::vector<Refusal> left_out;
  context.deliver(request.field(), [&](Output& out, const Display&) {
    // Standard output is one JSON value under --json, so there the lines become a list.
    const bool as_list = context.json() && out.is_stdout();
    std::string_view before = as_list ? "[" : "";
    const auto write_line = [&](std::string_view line) {
      out.write(std::exchange(before, as_list ? ",\n" : "\n"));
      out.write(line);
    };
    ProgressBar bar("Dumping", isatty(out.descriptor()) == 0);
    left_out = dump(context.service(), context.game(), request["all"].flag(), write_line, bar.report());
    out.write(as_list ? "]\n" : "\n");
  });
  if (left_out.empty()) return 0;
  context.out().flush();
  fail(Code::damaged_log, "the dump is written, but lacks {}: {}", counted(std::ssize(left_out), "game"),
       left_out.front().message);
}

std::string load_text(const std::vector<LoadedGame>& games) {
  std::string text;
  for (const LoadedGame& game : games) {
    const std::string events = counted(game.new_events, "event");
    text += fmt::format(
        "Game {}: {}{}.\n", game.id,
        game.outcome == LoadOutcome::skipped
            ? "skipped, since it is already here"
            : fmt::format("{}, with {}", name_in(load_outcome_names, game.outcome), events),
        game.id == game.dumped_id ? "" : fmt::format(" (it is game {} in the dump)", game.dumped_id));
  }
  return text;
}

int run_load(Context& context, Request& request) {
  const std::string& path = request["file"].raw_text();
  std::vector<LoadedGame> games;
  naming_file(path, [&] {
    Input input(path);
    ProgressBar bar("Loading");
    // Reading and checking take about three quarters of the time, and writing the rest.
    LineReader lines([&] {
      bar.show(3 * input.position(), 4 * input.size());
      return input.read_some();
    });
    games = load(
        context.service(), [&] { return lines.next(); },
        [&](std::int64_t done, std::int64_t total) { bar.show((3 * total) + done, 4 * total); });
  });
  context.answer([&] { return load_json(games); }, [&] { return load_text(games); });
  return 0;
}

std::string findings_text(std::string_view heading, const std::vector<Finding>& findings) {
  std::string text = findings.empty() ? "" : fmt::format("{}:\n", heading);
  for (const Finding& finding : findings) {
    const std::string game = finding.game == 0 ? "the file" : fmt::format("game {}", finding.game);
    text += fmt::format("  {}{}: {}\n", game, finding.move == 0 ? "" : fmt::format(", move {}", finding.move),
                        escape_unprintable(finding.message));
  }
  return text;
}

std::string audit_text(const Audit& audit) {
  const std::string checked =
      audit.games == 1 ? fmt::format("game {}", audit.last_game) : counted(audit.games, "game");
  return findings_text("Lawful, but worth knowing", audit.notes) + findings_text("Faults", audit.faults) +
         fmt::format("Checked {} of {}: {}\n", counted(audit.moves, "move"), checked,
                     audit.faults.empty()
                         ? "all is as the rules decide."
                         : counted(std::ssize(audit.faults), "fault") + ". Nothing was changed.");
}

int run_verify(Context& context, Request& request) {
  const Audit audit =
      verify(context.service(), context.game(), request["all"].flag(), ProgressBar("Verifying").report());
  context.answer([&] { return audit.json(); }, [&] { return audit_text(audit); });
  return audit.faults.empty() ? 0 : 1;
}

/// Whether the file is an earlier copy, of whose games the store has every move.
bool holds_all_of(Store& store, const std::string& path) {
  std::vector<std::pair<std::string, int>> copied;
  try {
    const auto copy = Store::open(path, {});
    if (copy == nullptr) return true;
    copy->read([&] {
      for (const GameEntry& game : copy->games_by_recency())
        copied.emplace_back(game.uuid, copy->last_seq(game.id));
    });
  } catch (const Error&) {
    return false;
  }
  store.read([&] {
    std::erase_if(copied, [&](const auto& game) {
      const auto own = store.game_by_uuid(game.first);
      return own && store.last_seq(own->id) >= game.second;
    });
  });
  return copied.empty();
}

int run_backup(Context& context, Request& request) {
  const std::string& path = request["file"].raw_text();
  Store& store = context.service().store();
  // SQLite would apply such a file, which belongs to an older copy, to the new one.
  for (const std::string& leftover : {path + "-journal", path + "-wal"}) {
    if (access(leftover.c_str(), F_OK) == 0)
      fail(Code::bad_usage, "{} is in use or was interrupted; choose another file", quote(path));
  }
  Output file(path, context.service().path(), [&] { return holds_all_of(store, path); });
  if (file.temporary_path().empty())
    fail(Code::bad_usage, "a backup needs a regular file; `gamelog dump --all` writes to a pipe");
  try {
    store.copy_to(file.temporary_path());
  } catch (const Error& error) {
    fail(error.code(), "{}", replace_all(error.what(), quote(file.temporary_path()), quote(path)));
  }
  file.commit();
  context.answer_written(path);
  return 0;
}

}  // namespace

std::vector<Command> record_commands() {
  const Option all{"--all", "all", Takes::nothing, "", "Every game"};
  return {
      {"verify",
       "Check the file, and decide every recorded outcome again",
       {all},
       run_verify,
       {"gamelog verify", "gamelog verify --all --json"}},
      {"dump",
       "Write a game's whole log, with its secret, as JSON Lines",
       {all, output_option},
       run_dump,
       {"gamelog dump -o game.jsonl", "gamelog dump --all | gzip > games.jsonl.gz"}},
      {"load",
       "Add the games of a dump, or none of them",
       {required({"FILE", "file", Takes::text, "", "The dump; - is stdin"})},
       run_load,
       {"gamelog load game.jsonl"}},
      {"backup",
       "Copy the database safely, also during play",
       {required({"FILE", "file", Takes::text, "", "The copy"})},
       run_backup,
       {"gamelog backup copy.db"}},
  };
}

}  // namespace gamelog::cli
