#include "present/cards/card_faults.hpp"

#include <algorithm>

#include "core/util.hpp"

namespace gamelog::present {
namespace {

bool is_valid(const CardFaults::Entry& card) { return card.faults.empty(); }
bool can_be_played(const CardFaults::Entry& card) { return is_playable(card.faults); }

}  // namespace

bool CardFaults::are_all_valid() const { return std::ranges::all_of(cards, is_valid); }

Json CardFaults::json() const {
  const auto entry_json = [](const Entry& card) {
    return Json{{"card", card.label},
                {"playable", can_be_played(card)},
                {"valid", is_valid(card)},
                {"faults", json_list(card.faults, [](Fault fault) { return name_of(fault); })}};
  };
  return {{"cards", json_list(cards, entry_json)}, {"strips", strips}};
}

std::string CardFaults::text(const Display& display) const {
  std::string text;
  for (const Entry& card : cards) {
    for (const Fault fault : card.faults) {
      text += display.say(is_playable({fault}) ? phrase("Card {}: {} ({})")
                                               : phrase("Card {}: {} ({}), so it cannot be played"),
                          card.label, meaning_of(fault), name_of(fault)) +
              '\n';
    }
  }
  return text +
         display.say("{}: {} playable, {} valid as {}; {}.", plural("{} card", "{} cards", cards.size()),
                     std::ranges::count_if(cards, can_be_played), std::ranges::count_if(cards, is_valid),
                     name_in(style_names, style), plural("{} whole strip", "{} whole strips", strips)) +
         '\n';
}

}  // namespace gamelog::present
