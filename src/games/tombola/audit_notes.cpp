// What the rules of tombola and bingo allow, but what could change who is paid.
#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

using MaybeNote = std::optional<AuditNote>;

Message balls_from_the_bag(std::size_t count) {
  return plural("{} ball from a real bag was typed by hand", "{} balls from a real bag were typed by hand",
                count);
}

Message winner_of(const State& state, const PrizeWon& win) {
  const Message card = win.card ? message("card {}", *win.card) : message("an unknown card");
  return win.player ? message("{}, with {}", state.players.name(*win.player), card) : card;
}

MaybeNote note_on_undone(const State& state, const Event& event) {
  if (const auto* drawn = std::get_if<NumberDrawn>(&event)) {
    return AuditNote{"undone_draw", message("call {}, number {}, was undone", drawn->call, drawn->number)};
  }
  if (const auto* win = std::get_if<PrizeWon>(&event)) {
    return AuditNote{"undone_award", message("the award of {} to {} was undone", label_of(win->prize),
                                             winner_of(state, *win))};
  }
  return std::nullopt;
}

AuditNote prizes_note(const State& state, const Ladder& after, const Phrase& when) {
  const Ladder& before = state.ladder;
  const auto pot_of = [&](const Ladder& ladder) { return format_money(state.money(ladder.pot.value_or(0))); };
  return {"prizes_changed", before.pot == after.pot ? message("the prizes were changed {}", when)
                                                    : message("the pot was changed from {} to {} {}",
                                                              pot_of(before), pot_of(after), when)};
}

/// Names, prizes and cards are worth a note only if they change after the draw has opened.
MaybeNote note_on_late_change(const State& state, const Event& event, const Phrase& when) {
  if (const auto* renamed = std::get_if<PlayerRenamed>(&event)) return late_rename_note(*renamed, when);
  if (const auto* set = std::get_if<PrizesSet>(&event); set != nullptr && set->ladder != state.ladder)
    return prizes_note(state, set->ladder, when);
  if (std::holds_alternative<JackpotSet>(event))
    return AuditNote{"prizes_changed", message("the jackpot was changed {}", when)};
  if (const auto* card = std::get_if<CardAssigned>(&event); card != nullptr && card->late) {
    return AuditNote{"late_card", message("card {} came in late, after the draw had opened", card->card)};
  }
  return std::nullopt;
}

MaybeNote note_on_correction(const Event& event) {
  if (const auto* ball = std::get_if<NumberCorrected>(&event)) {
    return AuditNote{"corrected_number", message("call {} was corrected from {} to {}", ball->call,
                                                 ball->instead_of, ball->number)};
  }
  if (const auto* out = std::get_if<CardDisqualified>(&event))
    return AuditNote{"disqualified", message("card {} was disqualified at call {}", out->card, out->call)};
  if (const auto* reopened = std::get_if<PrizeReopened>(&event))
    return AuditNote{"decided_again", message("{} was decided again", label_of(reopened->prize))};
  return std::nullopt;
}

MaybeNote note_on(const State& state, const Event& event, NoteContext how) {
  if (how.is_undone) return note_on_undone(state, event);
  if (auto note = note_on_correction(event)) return note;
  if (const auto* drawn = std::get_if<NumberDrawn>(&event); drawn != nullptr && drawn->by_hand) {
    return AuditNote{"typed_number",
                     message("call {}, number {}, was typed by hand", drawn->call, drawn->number),
                     state.settings.bag ? balls_from_the_bag : nullptr};
  }
  if (const auto* created = std::get_if<GameCreated>(&event);
      created != nullptr && created->settings.seeded) {
    return AuditNote{
        "seeded",
        message("the game was made from a seed, so whoever knew it could foresee the cards and the order")};
  }
  if (const auto* win = std::get_if<PrizeWon>(&event); win != nullptr && !win->card) {
    return AuditNote{"unknown_card", message("{} went to a card that is not on record, for the numbers {}",
                                             label_of(win->prize), join(win->numbers, " "))};
  }
  if (how.was_over) return note_on_late_change(state, event, after_the_end);
  return state.opening ? note_on_late_change(state, event, phrase("after the draw had opened"))
                       : std::nullopt;
}

/// Whether the rematch starts with the other game's cards and holders, but for those of the origins
/// `left_out`.
bool keeps_cards(const State& before, const State& rematch, std::initializer_list<Origin> left_out) {
  std::ptrdiff_t kept = 0;
  for (const auto& [label, card] : before.cards) {
    if (contains(left_out, card.origin)) continue;
    const auto found = rematch.cards.find(label);
    if (found == rematch.cards.end() || (found->second.grid != card.grid && !rematch.terms.has_other_stock) ||
        rematch.players.name_if_any(found->second.holder) != before.players.name_if_any(card.holder))
      return false;
    ++kept;
  }
  return kept == std::ranges::count_if(
                     rematch.cards, [](const auto& entry) { return entry.second.origin != Origin::board; });
}

}  // namespace

std::vector<AuditNote> Rules::audit_notes_on(const State& state, const Event& event, NoteContext how) {
  std::vector<AuditNote> notes;
  if (auto note = note_on(state, event, how)) notes.push_back(std::move(*note));
  if (const auto* win = std::get_if<PrizeWon>(&event); win != nullptr && win->lot_by_hand && !how.is_undone) {
    notes.push_back({"lot_by_hand", message("{} cards tied for {}, and lots were drawn by hand",
                                            win->cards_in_lot(), label_of(win->prize))});
  }
  return notes;
}

std::optional<Message> Rules::why_abandoned(const State& state) {
  if (!state.opening || state.status == Status::finished) return std::nullopt;
  return message(state.is_over() ? phrase("it was ended after numbers were drawn")
                                 : phrase("it was left running after numbers were drawn"));
}

MaybeNote Rules::audit_note_on_rematch(const State& before, const State& rematch) {
  const bool kept = keeps_cards(before, rematch, {Origin::board}) ||
                    keeps_cards(before, rematch, {Origin::board, Origin::stock});
  if (kept && (rematch.terms.has_other_stock || before.stock == rematch.stock)) return std::nullopt;
  return AuditNote{"cards_differ", message("that game had these cards and holders at no move")};
}

}  // namespace gamelog::tombola
