#include "service/game_choice.hpp"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "games/catalog.hpp"
#include "service/clock.hpp"
#include "service/evening.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

/// Where the listed rules are damaged, the first event may still tell whether the game was meant. Else null.
const Variant* variant_of(Store& store, const GameEntry& game) {
  if (const Variant* listed = variant_if_known(game.rules)) return listed;
  const std::vector<StoredEvent> creation = store.events_of_moves(game.id, 1, 1);
  try {
    const Json data = creation.empty() ? Json() : parse_json(creation.front().data, Code::damaged_log);
    return variant_if_known(Field(data, "data")["rules"].text());
  } catch (const Error&) {
    return nullptr;
  }
}

GameEntry named(Store& store, const std::string& choice) {
  for (const std::string& spelling : {choice, legible(choice)}) {
    const auto id = parse_decimal(trim(spelling));
    if (const auto game = id ? store.game_by_id(*id) : store.game_by_name(fold_case(trim(spelling))))
      return *game;
  }
  fail(Code::no_such_game,
       message("there is no game {}", quote(choice)) + tip("{} lists them", CommandName{"list"}));
}

[[noreturn]] void fail_wrong_kind(const GameEntry& game, std::string_view command) {
  const Variant& variant = variant_with_rules(game.rules);
  std::vector<std::string_view> moves;
  std::ranges::transform(variant.moves, std::back_inserter(moves), &CommandSpec::name);
  fail(Code::wrong_kind,
       message("game {} is {}, which has no {} (its moves are {})", game.id,
               variant.kind == variant.rules ? std::string(variant.kind)
                                             : fmt::format("{} ({})", variant.kind, variant.rules),
               quote(command), join(moves, ", ")) +
           tip("choose another with {}, or start one with {}", game_option, CommandName{"new"}));
}

/// Those that were started or played, the latest first; then the others, the newest first.
std::optional<GameEntry> first_game_that(Store& store, const std::function<bool(const GameEntry&)>& fits) {
  // Nearly always it is the very first.
  for (const int most : {1, -1}) {
    for (const GameEntry& game : store.games_started(most)) {
      if (fits(game)) return game;
    }
  }
  std::vector<GameEntry> games = store.games_by_recency();
  std::ranges::sort(games, std::greater(), &GameEntry::id);
  for (const GameEntry& game : games) {
    if (fits(game) && (!is_waiting(store, game.id) || has_been_played(store, game, Role::scorer)))
      return game;
  }
  return std::nullopt;
}

}  // namespace

std::optional<GameEntry> choose_game(Store& store, const GameChoice& choice, std::string_view command) {
  const auto fits = [&](const GameEntry& game) {
    if (command.empty()) return true;
    const Variant* variant = variant_of(store, game);
    return variant != nullptr && variant->has_command(command);
  };
  auto game = choice ? named(store, *choice) : first_game_that(store, fits);
  if (!game) game = first_game_that(store, [](const GameEntry&) { return true; });
  if (game && !fits(*game)) fail_wrong_kind(*game, command);
  return game;
}

bool becomes_default(Store& store, const History& game, const CommandSpec& move) {
  if (!move.advances_game() || !move.may_correct) return move.advances_game();
  if (!game.common().is_running()) return false;
  const GameId usual = choose_game(store, {}, move.name).value_or(game.record().entry).id;
  if (usual == game.id() || is_waiting(store, game.id())) return true;
  return game.id() > usual && store.was_started(game.id()) && game.date() >= summary_of(store, usual).date;
}

std::optional<GameToResume> game_to_resume(Store& store) {
  const auto is_running = [&](const GameEntry& game) { return summary_of(store, game.id).is_running(); };
  const auto usual = choose_game(store, {}, {});
  if (!usual) return std::nullopt;
  if (is_running(*usual)) return GameToResume{usual->id};
  const auto was_left = [&](GameId game) {
    return is_longer_ago_than(longest_pause_in_an_evening, summary_of(store, game).played_at);
  };
  if (const auto prepared = game_prepared_after(store, usual->id))
    return GameToResume{*prepared, was_left(usual->id) && was_left(*prepared)};
  if (const auto other = first_game_that(store, is_running)) return GameToResume{other->id, true};
  return std::nullopt;
}

}  // namespace gamelog
