#include "games/minigolf/season_names.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog::minigolf {

std::vector<const Played*> in_order_of_play(Matches matches) {
  std::vector<const Played*> ordered;
  for (const Played& match : matches) ordered.push_back(&match);
  std::ranges::stable_sort(ordered, {}, &Played::date);
  return ordered;
}

SeasonNames::SeasonNames(Matches matches) {
  for (const State& match : matches) {
    std::set<std::string> seen;
    for (const std::string& name : match.players.names()) {
      if (const auto [key, is_new] = seen.insert(loosely(name)); !is_new) ambiguous_.insert(*key);
    }
  }
}

std::string SeasonNames::key_of(std::string_view name) const {
  std::string key = loosely(name);
  return ambiguous_.contains(key) ? fold_case(name) : key;
}

std::optional<PlayerNumber> SeasonNames::find(const State& match, std::string_view name) const {
  const std::string key = key_of(name);
  for (const PlayerNumber player : match.players.in_order()) {
    if (key_of(match.players.name(player)) == key) return player;
  }
  return std::nullopt;
}

}  // namespace gamelog::minigolf
