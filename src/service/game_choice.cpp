#include "service/game_choice.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/catalog.hpp"
#include "games/common/event_data.hpp"
#include "service/evening.hpp"

namespace gamelog {
namespace {

/// Where the listed rules are damaged, the first event may still tell whether the game was meant. Else null.
const Variant* variant_of(Store& store, const GameEntry& game) {
  if (const Variant* listed = variant_if_known(game.rules)) return listed;
  const std::vector<StoredEvent> creation = store.events_of_moves(game.id, 1, 1);
  try {
    return creation.empty() ? nullptr
                            : variant_if_known(EventParser().parse(creation.front().data)["rules"].text());
  } catch (const Error&) {
    return nullptr;
  }
}

GameEntry named(Store& store, const std::string& choice) {
  const auto id = parse_decimal(trim(choice));
  if (const auto game = id ? store.game_by_id(*id) : store.game_by_name(fold_case(trim(choice))))
    return *game;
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

}  // namespace

std::optional<GameEntry> choose_game(Store& store, const GameChoice& choice, std::string_view command) {
  const auto fits = [&](const GameEntry& game) {
    if (command.empty()) return true;
    const Variant* variant = variant_of(store, game);
    return variant != nullptr && variant->has_command(command);
  };
  const auto is_default = [&](const GameEntry& game) { return fits(game) && !is_waiting(store, game.id); };
  auto game = choice ? named(store, *choice) : store.game_played_last();
  if (!game || (choice ? fits(*game) : is_default(*game))) return game;
  if (!choice) {
    const std::vector<GameEntry> games = store.games_by_recency();
    if (const auto fitting = std::ranges::find_if(games, is_default); fitting != games.end()) return *fitting;
  }
  if (!fits(*game)) fail_wrong_kind(*game, command);
  return game;
}

}  // namespace gamelog
