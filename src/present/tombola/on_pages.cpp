#include "present/tombola/on_pages.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "cards/labels.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/rematch.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

Json holders_of(const State& state) {
  std::map<std::optional<PlayerNumber>, std::vector<std::string>> held;
  for (const auto& [label, card] : state.cards) held[card.holder].push_back(label);
  Json holders = Json::array();
  for (const auto& [player, labels] : held) {
    const auto name = state.players.name_if_any(player);
    holders.push_back({{"player", name ? Json(*name) : Json()}, {"cards", join(as_ranges(labels), ", ")}});
  }
  return holders;
}

}  // namespace

void fit_for_pages(const State& state, Json& shown, Json& for_host) {
  shown.erase("table");
  shown.erase("results");
  for (const char* member : {"payouts", "one_away", "takings_cents"}) {
    for_host[member] = std::move(shown[member]);
    shown.erase(member);
  }
  for_host["cards_in_play"] = state.cards.size();
  for_host["holders"] = holders_of(state);
  for_host["board_plays_alone"] = state.settings.board && !is_a_person(settings_kept_from(state).board);
}

std::vector<PageCard> page_cards(const State& state) {
  std::vector<PageCard> cards;
  for (const auto& [label, card] : state.cards) {
    cards.push_back({label, state.players.name_if_any(card.holder), grid_json(card.grid).text(), card.move,
                     card.origin == Origin::stock, card.move == 1 && state.identity.rematch_of});
  }
  return cards;
}

JsonText prize_choices() {
  JsonObject usual;
  for (const Style style : {Style::tombola, Style::bingo, Style::uk})
    usual.add(
        name_in(style_names, style),
        JsonText::list(default_ladder(style).prizes, [](const Prize& prize) { return name_of(prize.name); }));
  return JsonObject{{"names", JsonText::list(prize_names)}, {"usual", usual}};
}

}  // namespace gamelog::present
