#include "present/tombola/printing.hpp"

#include "games/common/options.hpp"

namespace gamelog::present {

PdfJob game_pdf_job(const History& game, const Field& request, const Display& display) {
  const auto& state = game.game().state<tombola::Rules>();
  std::vector<PrintedCard> cards;
  for (const auto& [label, card] : state.cards) {
    const bool starts_board = card.origin == tombola::Origin::board && label == "C1";
    cards.push_back({card.grid, display.say("Card {}", label),
                     state.players.name_if_any(card.holder).value_or(""), starts_board});
  }
  if (cards.empty()) {
    for (const auto& [label, grid] : state.stock) cards.push_back({grid, display.say("Card {}", label), ""});
  }
  if (cards.empty())
    fail(Code::no_such_card, "game {} has no cards to print; deal some with {}", game.id(), commands::join);
  PdfJob job = read_pdf_job(request);
  if (job.title.empty()) job.title = state.identity.name.value_or("");
  job.cards = std::ssize(cards);
  job.card = [cards = std::move(cards)](std::int64_t index) { return cards[index]; };
  return job;
}

}  // namespace gamelog::present
