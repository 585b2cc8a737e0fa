#include "app/list.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/catalog.hpp"
#include "service/queries.hpp"

namespace gamelog::app {
namespace {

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
      folded_season = loosely(clean_name(asked.raw_text(), phrase("the season's name")));
  }

  bool admits(const GameSummary& game) const {
    return (!kind || game.kind == kind) && (!status || status_of(game) == status) &&
           (!folded_season || loosely(game.season.value_or("")) == folded_season);
  }
};

}  // namespace

Options list_options() { return {kind_option(), status_option, season_option}; }

GameList list_games(Service& service, const Field& request, const ProgressReport& progress) {
  const Filter filter(request);
  std::vector<GameSummary> games = service.list(progress);
  const auto left_out = std::erase_if(games, [&](const GameSummary& game) { return !filter.admits(game); });
  add_winners(service, games);
  return {std::move(games), left_out};
}

}  // namespace gamelog::app
