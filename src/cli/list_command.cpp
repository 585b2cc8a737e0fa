#include <algorithm>

#include "app/list.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "present/game_text.hpp"
#include "service/clock.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

std::string status_in_words(const GameSummary& game, const Display& display) {
  constexpr std::array phrases{phrase("playing"), phrase("finished"), phrase("ended"), phrase("voided")};
  return display.say(
      phrases.at(std::ranges::find(app::statuses, app::status_of(game)) - app::statuses.begin()));
}

/// A hall can have dozens.
std::string winners_text(const GameSummary& game, const Display& display) {
  return game.winners.size() > 2 ? display.say("{} and {} more", escape_unprintable(game.winners.front()),
                                               game.winners.size() - 1)
                                 : escape_unprintable(join(game.winners, ", "));
}

std::string list_text(const std::vector<GameSummary>& games, const Display& display) {
  Table table{{display.say("Id"), display.say("Name"), display.say("Kind"), display.say("Rules"),
               display.say("Status"), display.say("Date"), display.say("Course"), display.say("Winner"),
               display.say("Last move")}};
  for (const GameSummary& game : games) {
    table.rows.push_back({game.id, escape_unprintable(game.name.value_or("")),
                          escape_unprintable(game.kind.value_or(display.say("(damaged)"))),
                          escape_unprintable(game.rules), status_in_words(game, display),
                          escape_unprintable(game.date.value_or("")),
                          escape_unprintable(game.course.value_or("")), winners_text(game, display),
                          local_time(game.played_at)});
  }
  return text_table(table, display);
}

int run_list(Context& context, Request& request) {
  const Display& display = context.display();
  const app::GameList list =
      app::list_games(context.service(), request.field(), ProgressBar(display.say("Listing")).report());
  const std::vector<GameSummary>& games = list.games;
  context.answer([&] { return list_json(games); },
                 [&] {
                   if (!games.empty()) return list_text(games, display);
                   if (list.left_out > 0) return display.say("No game is of that sort.") + '\n';
                   return display.say("No games yet. Start one with: {}", "gamelog new tombola -g 3 --play") +
                          '\n';
                 });
  return 0;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the games",
          app::list_options(),
          run_list,
          {"gamelog list", "gamelog list --kind tombola --status playing --json"}};
}

}  // namespace gamelog::cli
