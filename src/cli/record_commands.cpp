
#include "app/record.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "import/file_reader.hpp"
#include "present/audit.hpp"
#include "service/queries.hpp"
#include "system/paths.hpp"

namespace gamelog::cli {
namespace {

LastEvents last_events_in(const std::string& dump) {
  try {
    Input input(dump);
    return app::last_events_in([&] { return input.read_some(); });
  } catch (const Error&) {
    fail_file_exists(dump, message("is a dump that cannot be read, and may hold moves that would be lost"));
  }
}

int run_dump(Context& context, Request& request) {
  const std::string path = goes_to_file(request.field()) ? request["output"].raw_text() : "";
  const bool replaces_a_dump = content_of(path) == FileContent::dump;
  LastEvents not_yet_covered =
      replaces_a_dump && !request[force_option].flag() ? last_events_in(path) : LastEvents();
  std::optional<Refusal> lacking;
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
        lacking = app::write_dump(context.service(), context.game(), request["all"].flag(), write_line,
                                  bar.report(), not_yet_covered);
        if (!not_yet_covered.empty()) fail_file_exists(path, message("holds moves that would be lost"));
        out.write(as_list ? "]\n" : "\n");
      },
      Readers::owner, replaces_a_dump);
  return context.unless_lacking(lacking);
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
    games = app::load_dump(
        context.service(), [&] { return input.read_some(); }, input.size(),
        ProgressBar(context.display().say("Loading")).report());
  });
  context.note_saved(message("the dump is loaded"));
  context.answer([&] { return load_json(games); }, [&] { return load_text(games, context.display()); });
  return 0;
}

int run_verify(Context& context, Request& request) {
  const Audit audit = app::verify_record(
      context.service(), request["seal"] ? context.named_game() : context.game(), request["all"].flag(),
      request["seal"], ProgressBar(context.display().say("Verifying")).report());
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
  require_database(context.service());
  // SQLite would apply such a file, which belongs to an older copy, to the new one.
  for (const std::string& leftover : {path + "-journal", path + "-wal"}) {
    if (path_exists(leftover))
      fail(Code::bad_usage, "{} is in use or was interrupted; choose another file", quote(path));
  }
  const bool replaces_a_database = content_of(path) == FileContent::database;
  Output file(path, context.service().path(), Readers::owner, replaces_a_database);
  if (replaces_a_database && !request[force_option].flag() && !holds_all_of(context.service(), path))
    fail_file_exists(path, message("holds moves that would be lost"));
  if (file.temporary_path().empty())
    fail(Code::bad_usage, "a backup needs a regular file; `gamelog dump --all` writes to a pipe");
  app::back_up(context.service(), file.temporary_path(), path);
  file.commit();
  context.answer_written(path);
  return 0;
}

int run_restore(Context& context, Request& request) {
  const std::string& backup = request["file"].raw_text();
  const Display& display = context.display();
  const auto answer =
      app::restore_backup(context.service(), backup, ProgressBar(display.say("Verifying")).report());
  const Restored& restored = answer.value;
  context.note_saved(message("the backup is restored"));
  context.warn(answer.warnings);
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
