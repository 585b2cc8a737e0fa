#include <algorithm>

#include "cli/command.hpp"
#include "cli/moves.hpp"
#include "cli/play/play.hpp"
#include "cli/stray_values.hpp"
#include "core/text.hpp"
#include "import/attachments.hpp"
#include "import/options.hpp"

namespace gamelog::cli {
namespace {

/// Names and `-g` are two ways to give the request's `players`.
void merge_names(Request& request) {
  std::vector<std::string> names;
  for (const Field& name : request["names"].items()) names.push_back(name.raw_text());
  request.erase("names");
  std::ranges::for_each(names, refuse_file_as_name);
  if (names.empty()) return;
  if (request["players"] && std::cmp_not_equal(request["players"].integer(0), names.size())) {
    fail(Code::bad_usage, plural("-g {1} does not match the {0} name; give either the name or -g",
                                 "-g {1} does not match the {0} names; give either the names or -g",
                                 names.size(), request["players"].spelling()));
  }
  request.set("players", names);
}

void refuse_json_for_play(const Context& context) {
  if (context.json())
    fail(Code::bad_usage,
         "the play loop talks to a person and has no --json; scripts use draw, hit or score");
}

int try_out(Context& context, const Request& request) {
  const app::TriedGame tried = app::try_new_game(context.service(), request, app::files_on_disk);
  context.show(tried.preview);
  context.warn(tried.notes);
  context.answer([&] { return tried.json(); }, [&] { return tried.text(context.display()); });
  return 0;
}

int run_new(Context& context, Request& request) {
  const bool play_now = request["play"].flag();
  if (play_now) refuse_json_for_play(context);
  const MoveOptions how = take_move_options(request.erase("play"), {});
  merge_names(request);
  const bool is_dry_run = request[options::dry_run].flag();
  request.erase(options::dry_run.member).set("kind", context.command());
  if (is_dry_run) return try_out(context, request);
  const app::Moved started = app::new_game(context.service(), request, how.key, app::files_on_disk);
  play_now && !started.skipped ? acknowledge(context, started) : print_reply(context, started);
  return play_now ? play(context, {started.reply.history.id()}) : 0;
}

int run_resume(Context& context, Request& /*request*/) {
  refuse_json_for_play(context);
  return play(context, app::game_to_resume(context.service(), context.game()));
}

std::vector<Command> kind_commands() {
  const Option names{"NAME", "names", Takes::texts, "", "The players"};
  const Option play_now{"--play", "play", Takes::nothing, "", "Go straight into the play loop"};
  std::vector<Command> commands;
  for (const Variant& variant : catalog()) {
    if (std::ranges::count(commands, variant.kind, &Command::name) > 0) continue;
    const CommandSpec& creation = *variant.creation;
    commands.push_back({creation.name, creation.summary,
                        Options{names} + creation.options + reading_options_for(creation.options) +
                            Options{options::dry_run, play_now, key_option},
                        run_new, creation.examples});
  }
  return commands;
}

}  // namespace

std::vector<Command> start_commands() {
  Command rematch = move_command("rematch");
  rematch.options = rematch.options + options::of_any_file();
  return {
      {"new",
       "Start a game of tombola, bingo or minigolf",
       {},
       nullptr,
       {"gamelog new tombola -g 3 -n 3 2 4", "gamelog new minigolf Anna Bruno --holes 9",
        "gamelog new bingo --help"},
       kind_commands()},
      {"resume",
       "Play the default game, or start the one that is prepared to follow it, one key at a time",
       {},
       run_resume,
       {"gamelog resume", "gamelog play --game Natale --lang it"},
       {},
       "play"},
      rematch,
  };
}

}  // namespace gamelog::cli
