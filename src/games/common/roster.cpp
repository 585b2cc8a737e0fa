#include "games/common/roster.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.hpp"

namespace gamelog {

void Roster::require(PlayerNumber player) const {
  if (player < 1 || player > size()) fail(Code::damaged_log, "player {} has not joined", player);
}

const std::string& Roster::name(PlayerNumber player) const {
  require(player);
  return members_[player - 1].name;
}

std::optional<std::string> Roster::name_if_any(std::optional<PlayerNumber> player) const {
  if (!player) return std::nullopt;
  return name(*player);
}

std::optional<PlayerNumber> Roster::find(std::string_view name) const {
  for (auto [alike, end] = by_loose_name_.equal_range(loosely(name)); alike != end; ++alike) {
    if (fold_case(this->name(alike->second)) == fold_case(name)) return alike->second;
  }
  return std::nullopt;
}

std::optional<PlayerNumber> Roster::find_alike(std::string_view name) const {
  if (const auto player = find(name)) return player;
  const auto [alike, end] = by_loose_name_.equal_range(loosely(name));
  return alike == end ? std::nullopt : std::optional(alike->second);
}

Result<PlayerNumber> Roster::look_up(std::string_view name) const {
  if (const auto player = find_alike(name)) return *player;
  constexpr int few = 12;
  if (size() == 0 || size() > few) {
    return Refusal{Code::no_such_player,
                   message("nobody here is called {}; check the spelling", quote(name)) +
                       tip("{} lists the players", CommandName{"show"})};
  }
  return refuse(Code::no_such_player, "nobody here is called {}; the players are {}", quote(name),
                join(names(), ", "));
}

std::vector<PlayerNumber> Roster::in_order() const {
  std::vector<PlayerNumber> players(members_.size());
  std::iota(players.begin(), players.end(), 1);
  std::ranges::stable_partition(players, [this](PlayerNumber player) { return !is_listed_last(player); });
  return players;
}

std::vector<std::string> Roster::names() const {
  std::vector<std::string> listed;
  for (const PlayerNumber player : in_order()) listed.push_back(name(player));
  return listed;
}

void Roster::add(const std::string& name, bool listed_last) {
  members_.push_back({name, listed_last});
  by_loose_name_.emplace(loosely(name), size());
}

void Roster::forget_name(PlayerNumber player) {
  const auto [alike, end] = by_loose_name_.equal_range(loosely(name(player)));
  by_loose_name_.erase(std::find_if(alike, end, [&](const auto& entry) { return entry.second == player; }));
}

void Roster::remove_last() {
  forget_name(size());
  members_.pop_back();
}

void Roster::rename(PlayerNumber player, const std::string& name) {
  require(player);
  forget_name(player);
  members_[player - 1].name = name;
  by_loose_name_.emplace(loosely(name), player);
}

}  // namespace gamelog
