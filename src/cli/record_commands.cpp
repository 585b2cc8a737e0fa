
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "import/encoding.hpp"
#include "import/file_reader.hpp"
#include "present/audit.hpp"
#include "service/load.hpp"
#include "service/restore.hpp"
#include "service/verify.hpp"
#include "system/paths.hpp"

namespace gamelog::cli {
namespace {

LastEvents last_events_in(const std::string& dump) {
  LastEvents last;
  try {
    Input input(dump);
    LineReader lines([&] { return input.read_some(); });
    read_dump([&] { return lines.next(); },
              [&](const DumpedGame& game) { last[game.record.entry.uuid] = game.record.events.back(); });
  } catch (const Error&) {
    fail_file_exists(dump, message("is a dump that cannot be read, and may hold moves that would be lost"));
  }
  return last;
}

int run_dump(Context& context, Request& request) {
  const std::string path = goes_to_file(request.field()) ? request["output"].raw_text() : "";
  const bool replaces_a_dump = holding_of(path) == Holding::dump;
  LastEvents to_hold = replaces_a_dump && !request[force_option].flag() ? last_events_in(path) : LastEvents();
  std::vector<Refusal> left_out;
  context.deliver(
      request.field(),
      [&](Output& out, const Display&) {
        // Standard output is one JSON value under --json, so there the lines become a list.
        const bool as_list = context.json() && out.is_stdout();
        std::string_view before = as_list ? "[" : "";
        const auto write_line = [&](std::string_view line) {
          out.write(std::exchange(before, as_list ? ",\n" : "\n"));
          out.write(line);
        };
        ProgressBar bar(context.display().say("Dumping"), !out.is_terminal());
        left_out = dump(context.service(), context.game(), request["all"].flag(), write_line, bar.report(),
                        &to_hold);
        if (!to_hold.empty()) fail_file_exists(path, message("holds moves that would be lost"));
        out.write(as_list ? "]\n" : "\n");
      },
      Readers::owner, replaces_a_dump);
  if (left_out.empty()) return 0;
  context.out().flush();
  fail(Code::damaged_log, "the dump is written, but lacks {}: {}",
       plural("{} game", "{} games", left_out.size()), left_out.front().message);
}

Message outcome_of(const LoadedGame& game) {
  if (game.outcome == LoadOutcome::skipped) return message("skipped, since it is already here");
  const Message events = plural("{} event", "{} events", game.new_events);
  return game.outcome == LoadOutcome::added ? message("added, with {}", events)
                                            : message("extended, with {}", events);
}

std::string load_text(const std::vector<LoadedGame>& games, const Display& display) {
  std::string text;
  for (const LoadedGame& game : games) {
    text += game.id == game.dumped_id ? display.say("Game {}: {}.", game.id, outcome_of(game))
                                      : display.say("Game {}: {} (it is game {} in the dump).", game.id,
                                                    outcome_of(game), game.dumped_id);
    text += '\n';
  }
  return text;
}

int run_load(Context& context, Request& request) {
  const std::string& path = request["file"].raw_text();
  std::vector<LoadedGame> games;
  naming_file(path, [&] {
    Input input(path);
    ProgressBar bar(context.display().say("Loading"));
    // Reading and checking take about three quarters of the time, and writing the rest.
    LineReader lines([&] {
      bar.show(3 * input.position(), 4 * input.size());
      return input.read_some();
    });
    games = load(
        context.service(), [&] { return lines.next(); },
        [&](std::int64_t done, std::int64_t total) { bar.show((3 * total) + done, 4 * total); });
  });
  context.note_saved(message("the dump is loaded"));
  context.answer([&] { return load_json(games); }, [&] { return load_text(games, context.display()); });
  return 0;
}

int run_verify(Context& context, Request& request) {
  VerifyOptions options{context.game(), request["all"].flag()};
  if (const Field seal = request["seal"])
    options = {context.named_game(), options.all, parse_seal(seal.raw_text())};
  const Audit audit =
      verify(context.service(), options, ProgressBar(context.display().say("Verifying")).report());
  context.answer([&] { return present::audit_json(audit); },
                 [&] { return present::audit_text(audit, context.display()); });
  return audit.faults.empty() ? 0 : 1;
}

int run_seal(Context& context, Request& request) {
  const History game = context.open_at(request[at_option]);
  const Seal seal = seal_of(game);
  context.answer([&] { return Json{{"game", game.id()}, {"move", seal.move}, {"seal", seal.code()}}; },
                 [&] { return seal.code() + '\n'; });
  return 0;
}

int run_backup(Context& context, Request& request) {
  const std::string& path = request["file"].raw_text();
  Store& store = context.service().store();
  // SQLite would apply such a file, which belongs to an older copy, to the new one.
  for (const std::string& leftover : {path + "-journal", path + "-wal"}) {
    if (path_exists(leftover))
      fail(Code::bad_usage, "{} is in use or was interrupted; choose another file", quote(path));
  }
  const bool replaces_a_database = holding_of(path) == Holding::database;
  Output file(path, context.service().path(), Readers::owner, replaces_a_database);
  if (replaces_a_database && !request[force_option].flag() && !holds_all_of(context.service(), path))
    fail_file_exists(path, message("holds moves that would be lost"));
  if (file.temporary_path().empty())
    fail(Code::bad_usage, "a backup needs a regular file; `gamelog dump --all` writes to a pipe");
  store.copy_to(file.temporary_path(), path);
  file.commit();
  context.answer_written(path);
  return 0;
}

int run_restore(Context& context, Request& request) {
  const std::string& backup = request["file"].raw_text();
  const Display& display = context.display();
  const Restored restored =
      restore(context.service(), backup, ProgressBar(display.say("Verifying")).report());
  context.note_saved(message("the backup is restored"));
  if (const std::size_t faults = restored.audit.faults.size(); faults > 0) {
    context.warn(plural("the backup's games have {} fault; {} lists it",
                        "the backup's games have {} faults; {} lists them", faults,
                        CommandName{"verify --all"}));
  }
  context.answer(
      [&] { return Json{{"restored", backup}, {"games", restored.audit.games}, {"kept", restored.kept}}; },
      [&] {
        const std::string done = display.say("Restored {}, with {}.", escape_unprintable(backup),
                                             plural("{} game", "{} games", restored.audit.games)) +
                                 '\n';
        return restored.kept ? done +
                                   display.say("What the database held before is kept as {}",
                                               escape_unprintable(*restored.kept)) +
                                   '\n'
                             : done;
      });
  return 0;
}

}  // namespace

std::vector<Command> record_commands() {
  return {
      {"verify",
       "Check the file, and decide every recorded outcome again",
       {all_option,
        {"--seal", "seal", Takes::text, "CODE", "Also find the game whose log starts as this seal says"}},
       run_verify,
       {"gamelog verify", "gamelog verify --all --json", "gamelog verify --seal \"$(gamelog seal)\""}},
      {"seal",
       "Print a receipt for a game's log, against later editing",
       {at_option},
       run_seal,
       {"gamelog seal", "gamelog seal --game 3 --at 12"}},
      {"dump",
       "Write a game's whole log, with its secret, as JSON Lines",
       {all_option, output_option, force_option},
       run_dump,
       {"gamelog dump -o game.jsonl", "gamelog dump --all | gzip > games.jsonl.gz"}},
      {"load",
       "Add the games of a dump, or none of them",
       {required({"FILE", "file", Takes::text, "", "The dump; - is stdin"})},
       run_load,
       {"gamelog load game.jsonl"}},
      {"backup",
       "Copy the database safely, also during play",
       {required({"FILE", "file", Takes::text, "", "The copy"}), force_option},
       run_backup,
       {"gamelog backup copy.db"}},
      {"restore",
       "Put a backup in the database's place, safely also while it is served",
       {required({"FILE", "file", Takes::text, "", "The backup"})},
       run_restore,
       {"gamelog restore copy.db"}},
  };
}

}  // namespace gamelog::cli
