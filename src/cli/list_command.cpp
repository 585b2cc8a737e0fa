#include <algorithm>

#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/catalog.hpp"
#include "present/game_text.hpp"
#include "service/clock.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

/// A voided game has no other status here, so that `playing` gives the games that take moves.
constexpr std::array<std::string_view, 4> statuses{"playing", "finished", "ended", "voided"};

std::string status_of(const GameSummary& game) { return game.voided ? "voided" : game.status; }

std::string status_in_words(const GameSummary& game, const Display& display) {
  constexpr std::array phrases{phrase("playing"), phrase("finished"), phrase("ended"), phrase("voided")};
  return display.say(phrases.at(std::ranges::find(statuses, status_of(game)) - statuses.begin()));
}

std::vector<std::string_view> kinds() {
  std::vector<std::string_view> names;
  for (const Variant& variant : catalog()) {
    if (!contains(names, variant.kind)) names.push_back(variant.kind);
  }
  return names;
}

constexpr Option status_option{"--status", "status", Takes::text, "playing|finished|ended|voided",
                               "Only games with this status"};
constexpr Option season_option{"--season", "season", Takes::text, "NAME", "Only this season's matches"};

const Option& kind_option() {
  static const std::string choices = join(kinds(), "|");
  static const Option option{"--kind", "kind", Takes::text, choices, "Only games of this kind"};
  return option;
}

struct Filter {
  std::optional<std::string> kind;
  std::optional<std::string> status;
  std::optional<std::string> folded_season;

  explicit Filter(const Field& request) {
    if (const Field asked = request[kind_option()]) kind = variant_of_kind(asked).kind;
    if (const Field asked = request[status_option]) status = statuses.at(asked.choice(statuses));
    if (const Field asked = request[season_option])
      folded_season = fold_case(clean_name(asked.raw_text(), phrase("the season's name")));
  }

  bool admits(const GameSummary& game) const {
    return (!kind || game.kind == kind) && (!status || status_of(game) == status) &&
           (!folded_season || fold_case(game.season.value_or("")) == folded_season);
  }
};

std::string list_text(const std::vector<GameSummary>& games, const Display& display) {
  Table table{{display.say("Id"), display.say("Name"), display.say("Kind"), display.say("Rules"),
               display.say("Status"), display.say("Last move")}};
  for (const GameSummary& game : games) {
    table.rows.push_back({game.id, escape_unprintable(game.name.value_or("")),
                          escape_unprintable(game.kind.value_or(display.say("(damaged)"))),
                          escape_unprintable(game.rules), status_in_words(game, display),
                          local_time(game.played_at)});
  }
  return text_table(table, display);
}

int run_list(Context& context, Request& request) {
  const Display& display = context.display();
  const Filter filter(request.field());
  std::vector<GameSummary> games = context.service().list(ProgressBar(display.say("Listing")).report());
  const auto left_out = std::erase_if(games, [&](const GameSummary& game) { return !filter.admits(game); });
  context.answer([&] { return list_json(games); },
                 [&] {
                   if (!games.empty()) return list_text(games, display);
                   if (left_out > 0) return display.say("No game is of that sort.") + '\n';
                   return display.say("No games yet. Start one with: {}", "gamelog new tombola -g 3 --play") +
                          '\n';
                 });
  return 0;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the games",
          {kind_option(), status_option, season_option},
          run_list,
          {"gamelog list", "gamelog list --kind tombola --status playing --json"}};
}

}  // namespace gamelog::cli
