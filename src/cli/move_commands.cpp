#include <algorithm>

#include "cli/command.hpp"
#include "cli/moves.hpp"
#include "core/util.hpp"
#include "present/game_text.hpp"

namespace gamelog::cli {
namespace {

bool is_in_every_game(std::string_view move) { return moves_called(move).size() == catalog().size(); }

}  // namespace

int run_move(Context& context, Request& request) {
  const MoveOptions options = take_move_options(request, context.game());
  request.set("command", context.command());
  // Never freed: the program ends after this, and that would take a twentieth of a move in a large game.
  static const app::Moved* const moved =
      new app::Moved(app::make_move(context.service(), request, options, app::files_on_disk));
  print_reply(context, *moved);
  return 0;
}

void acknowledge(Context& context, const app::Moved& moved) {
  if (!moved.reply.events.empty()) context.note_saved(moved.reply.saved());
  context.warn(moved.notes);
  context.warn(moved.warnings);
}

void print_reply(Context& context, const app::Moved& moved) {
  acknowledge(context, moved);
  const Display& display = context.display();
  context.answer([&] { return moved.json(); },
                 [&] {
                   if (moved.skipped) return display.sentence(*moved.skipped) + '\n';
                   return present::reply_text(moved.reply, display) +
                          (moved.kept ? present::reply_text(*moved.kept, display) : "");
                 });
}

Command move_command(std::string_view name) {
  const std::vector<const CommandSpec*> moves = moves_called(name);
  Options options;
  for (const CommandSpec* move : moves) {
    for (const Option& option : move->options) {
      if (!option.names.empty() && std::ranges::count(options, option.member, &Option::member) == 0)
        options.push_back(option);
    }
  }
  return {moves.front()->name, moves.front()->summary, options + Options{key_option, if_move_option},
          run_move, moves.front()->examples};
}

std::unique_ptr<const Command> move_of_play(std::string_view name) {
  if (std::ranges::none_of(moves_called(name), &CommandSpec::advances_game)) return nullptr;
  return std::make_unique<const Command>(move_command(name));
}

std::vector<Command> move_commands() {
  std::vector<std::string_view> names;
  for (const Variant& variant : catalog()) {
    for (const CommandSpec* move : variant.moves) {
      // A rematch is listed with the commands that start a game.
      if (move->name != "rematch" && !contains(names, move->name)) names.push_back(move->name);
    }
  }
  std::ranges::stable_partition(names, std::not_fn(is_in_every_game));
  std::vector<Command> commands;
  for (const std::string_view name : names)
    commands.push_back(name == "rename" ? for_whole_seasons_too(move_command(name)) : move_command(name));
  return commands;
}

}  // namespace gamelog::cli
