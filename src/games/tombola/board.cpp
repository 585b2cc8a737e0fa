#include "games/tombola/board.hpp"

#include <algorithm>

#include "cards/dealer.hpp"
#include "core/text.hpp"
#include "games/tombola/players_and_cards.hpp"
#include "games/tombola/till.hpp"

namespace gamelog::tombola {
namespace {

/// It then plays against shop-bought cards, of which nothing is known.
bool board_may_play_alone(const Settings& settings, bool has_stock) {
  return settings.claims != Claims::none && !has_stock && is_a_person(settings.board);
}

bool board_was_kept_without_charge(const State& state) {
  return std::ranges::any_of(state.sales, [](const SaleRecorded& sale) {
    return !sale.cards.empty() && !sale.cards.front().paid && is_board_label(sale.cards.front().card);
  });
}

}  // namespace

bool is_board_name(const State& state, std::string_view name) {
  const auto& board = state.settings.board;
  if (!board) return false;
  return fold_case(name) == fold_case(state.board_holder ? state.players.name(*state.board_holder) : *board);
}

bool is_cartellone(const State& state, std::string_view name) {
  return is_board_name(state, name) && !is_a_person(std::string(name));
}

Refusal cartellone_is_reserved(Code code) {
  return refuse(code, "the name {} belongs to the board; choose another name", quote(cartellone));
}

bool update_board(Draft& draft) {
  const State& state = draft.state();
  static const std::vector<Card> board = board_cards();
  const bool plays_alone =
      state.identity.rules_version >= 2 && board_may_play_alone(state.settings, !state.stock.empty());
  if (!state.settings.board || (state.cards.empty() && !plays_alone)) return false;
  if (!state.cards.contains(board.front().label)) {
    auto holder = state.board_holder ? state.board_holder : state.players.find(*state.settings.board);
    if (!holder) holder = add_player(draft, *state.settings.board, true);
    for (const Card& card : board) assign(draft, card, holder, Origin::board);
    return true;
  }
  if (state.cards.size() == board.size() && !plays_alone) {
    for (const Card& card : board) take_out(draft, card.label);
  }
  return false;
}

MaybeRefusal update_board_and_pot(Draft& draft) {
  const State& state = draft.state();
  if (update_board(draft) && is_a_person(state.players.name_if_any(state.board_holder))) {
    if (auto refusal = record_sale(
            draft, {.cards = board_labels(), .is_charged = !board_was_kept_without_charge(state)}))
      return refusal;
  }
  update_pot(draft);
  return {};
}

int lowest_rules_version_for(const Create& command) {
  const bool has_cards =
      !command.carried.empty() ||
      std::ranges::any_of(command.entrants, [](const Entrant& entrant) { return entrant.cards > 0; });
  return !has_cards && board_may_play_alone(command.settings, !command.stock.empty()) ? 2 : 1;
}

bool is_a_person(const std::optional<std::string>& board_holder) {
  return board_holder && fold_case(*board_holder) != fold_case(cartellone);
}

std::vector<std::string> board_labels() {
  std::vector<std::string> labels;
  std::ranges::transform(board_cards(), std::back_inserter(labels), &Card::label);
  return labels;
}

}  // namespace gamelog::tombola
