#include "present/tombola/rehearsal.hpp"

#include "present/tombola/presenter.hpp"

namespace gamelog::present {
namespace {

/// Rounding must not promise that a thing never happens, or always.
std::string percent_text(double chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : fmt::format("{:.0f}%", chance * 100);
}

}  // namespace

Json rehearsal_json(const History& game, const tombola::Outlook& outlook) {
  auto listed = game.game().state<tombola::Rules>().ladder.prizes.begin();
  const auto prize_json = [&](const tombola::PrizeOutlook& prize) {
    return Json{{"prize", (listed++)->name},
                {"median_call", prize.median_call},
                {"early_call", prize.early_call},
                {"late_call", prize.late_call},
                {"tie_chance", prize.tie_chance}};
  };
  return {{"game", game.id()},
          {"games", outlook.games},
          {"cards", outlook.cards},
          {"prizes", json_list(outlook.prizes, prize_json)},
          {"jackpot_chance", outlook.jackpot_chance}};
}

std::string rehearsal_text(const History& game, const tombola::Outlook& outlook, const Display& display) {
  const auto& state = game.game().state<tombola::Rules>();
  Table table{{display.say("Prize"), display.say("Early call"), display.say("Median call"),
               display.say("Late call"), display.say("Tie")}};
  for (int step = 1; const auto& [early, median, late, tie_chance] : outlook.prizes) {
    table.rows.push_back({prize_label(state.ladder.at(step++).name, display), cell_of(early), cell_of(median),
                          cell_of(late), percent_text(tie_chance)});
  }
  Lines notes{
      display.say("One game in twenty is earlier than the early call, and one is later than the late call.")};
  if (const auto chance = outlook.jackpot_chance) {
    notes.push_back(display.say("The chance that the jackpot is won by call {}: {}.",
                                state.jackpot.now.within, percent_text(*chance)));
  }
  if (!state.unknown_cards.empty())
    notes.push_back(display.say("Cards that were sold by count are not in this."));
  return text_of({title_of(game, display),
                  display.say("Rehearsed: {}, with {}.", plural("{} game", "{} games", outlook.games),
                              plural("{} card", "{} cards", outlook.cards)),
                  ""}) +
         text_table(table, display) + '\n' + text_of(notes);
}

}  // namespace gamelog::present
