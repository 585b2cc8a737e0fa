#include "games/common/event_codec.hpp"

#include "games/tombola/limits.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

void grid_field(EventReader& io, Grid& grid) {
  const boost::json::array& rows = io.list(io.member("grid"));
  if (!rows.empty() && io.list(rows[0]).size() == numbers_a_row) grid.columns = numbers_a_row;
  const auto is_whole = [&](const boost::json::value& row) { return io.list(row).size() == grid.columns; };
  if (rows.size() != card_rows || !std::ranges::all_of(rows, is_whole))
    fail(Code::damaged_log, "'grid' must have 3 rows of 9 cells, or of 5");
  for (int row = 0; row < card_rows; ++row) {
    std::ranges::transform(rows[row].get_array(), grid.cells[row].begin(),
                           [&](const boost::json::value& cell) {
                             return static_cast<std::uint8_t>(io.integer(cell, 0, highest_number));
                           });
  }
}

void grid_field(EventWriter& io, const Grid& grid) {
  std::array rows{grid.row(0), grid.row(1), grid.row(2)};
  io("grid", rows);
}

void shapes_field(EventReader& io, Pattern& pattern) {
  std::vector<std::string> texts;
  io("shapes", texts);
  limits::shapes.enforce(texts.size());
  for (const std::string& text : texts) {
    const auto shape = shape_written(text);
    if (!shape) fail(Code::damaged_log, "{} is not the shape of a pattern", quote(text));
    pattern.add(*shape);
  }
  if (texts.empty()) fail(Code::damaged_log, "a pattern has no shape");
}

void shapes_field(EventWriter& io, const Pattern& pattern) {
  std::vector<std::string> texts = texts_of(pattern);
  io("shapes", texts);
}

/// A member that is left out while it is false, zero or null.
void rare_field(auto& io, std::string_view name, auto& field) {
  if (io.has(name, field)) io(name, field);
}

}  // namespace

// These stand outside the unnamed namespace, where the shared codec's look-up by argument would miss them.

void fields(auto& io, Bundle& bundle) {
  io("cards", bundle.cards, 1);
  io("price_cents", bundle.price);
}

void fields(auto& io, GameCreated& event) {
  fields(io, event.identity);
  io("rules", event.settings.style, style_names);
  io("bag", event.settings.bag);
  io("claims", event.settings.claims, claims_names);
  io("board", event.settings.board);
  io("seeded", event.settings.seeded);
  io("commitment", event.commitment);
  if (!io.since(2)) return;
  io("prices", event.settings.prices);
  io("ties", event.settings.ties, ties_names);
  io("row_rule", event.settings.row_rule, row_rule_names);
  if (!io.since(3)) return;
  io("unsold", event.terms.takes_stock_back);
  io("charged_again", event.terms.charges_again);
  rare_field(io, "other_stock", event.terms.has_other_stock);
}

void fields(auto& io, PricesSet& event) { io("prices", event.prices); }

void fields(auto& io, CurrencySet& event) { io("currency", event.currency); }

void fields(auto& /*io*/, CarriedOver& /*event*/) {}

void fields(auto& io, Prize& prize) {
  io("prize", prize.name);
  io("amount_cents", prize.amount);
  io("share_basis_points", prize.share, 1, whole_share);
  io("goods", prize.goods);
}

void fields(auto& io, NamedPattern& own) {
  io("name", own.name);
  shapes_field(io, own.pattern);
}

void fields(auto& io, PrizesSet& event) {
  io("prizes", event.ladder.prizes);
  io("pot_cents", event.ladder.pot);
  if (io.since(2)) io("pot_share_basis_points", event.ladder.pot_share, 1, whole_share);
  if (io.has("order", event.ladder.order)) io("order", event.ladder.order, prize_order_names);
  if (io.has("patterns", !event.ladder.patterns.empty())) io("patterns", event.ladder.patterns);
}

void fields(auto& io, JackpotFigures& figures) {
  io("amount_cents", figures.amount);
  io("within", figures.within, 0, highest_number);
  io("rollover_cents", figures.rollover);
}

void fields(auto& io, JackpotGoesOn& stated) {
  io("within", stated.within, 1, highest_number);
  io("rollover_cents", stated.rollover);
}

void fields(auto& io, JackpotSet& event) {
  fields(io, event.jackpot.now);
  io("first", event.jackpot.first);
  io("goes_on", event.jackpot.goes_on);
}

void fields(auto& io, CardStocked& event) {
  io("card", event.card);
  grid_field(io, event.grid);
}

void fields(auto& io, CardAssigned& event) {
  io("card", event.card);
  io("player", event.player, 1);
  io("origin", event.origin, origin_names);
  io("late", event.late);
  grid_field(io, event.grid);
}

void fields(auto& io, CardReturned& event) {
  io("card", event.card);
  if (io.since(2)) io("refund_cents", event.refund);
  rare_field(io, "by_count", event.is_unknown);
}

void fields(auto& io, CardDisqualified& event) {
  io("card", event.card);
  io("player", event.player, 1);
  io("call", event.call, 0, highest_number);
}

void fields(auto& io, SoldCard& sold) {
  io("card", sold.card);
  io("paid_cents", sold.paid);
  rare_field(io, "paid_earlier_cents", sold.paid_earlier);
}

void fields(auto& io, SaleRecorded& event) {
  io("player", event.player, 1);
  io("seller", event.seller);
  io("agreed_cents", event.agreed);
  io("cards", event.cards);
  rare_field(io, "by_count", event.is_unknown);
}

void fields(auto& io, DrawOpened& event) {
  io("salt", event.salt);
  io("cards_digest", event.cards_digest);
}

void fields(auto& io, NumberDrawn& event) {
  io("number", event.number, 1, highest_number);
  io("call", event.call, 1, highest_number);
  io("by_hand", event.by_hand);
}

void fields(auto& io, NumberCorrected& event) {
  io("number", event.number, 1, highest_number);
  io("call", event.call, 1, highest_number);
  io("instead_of", event.instead_of, 1, highest_number);
}

void fields(auto& io, TiedShopCard& card) {
  io("player", card.player, 1);
  io("numbers", card.numbers, 1, highest_number);
}

void fields(auto& io, PrizeWon& event) {
  io("prize", event.prize);
  io("step", event.step, 1, limits::prizes.most);
  io("player", event.player, 1);
  io("card", event.card);
  io("call", event.call, 1, highest_number);
  io("number", event.number, 1, highest_number);
  io("amount_cents", event.amount);
  io("goods", event.goods);
  if (!event.card) io("numbers", event.numbers, 1, highest_number);
  if (!io.since(2)) return;
  io("rows", event.rows, 1, card_rows);
  io("tied", event.tied);
  io("tied_shop", event.tied_shop);
  io("lot_by_hand", event.lot_by_hand);
  rare_field(io, "jackpot", event.has_jackpot);
}

void fields(auto& io, PrizePassed& event) {
  io("prize", event.prize);
  io("step", event.step, 1, limits::prizes.most);
}

void fields(auto& io, PrizeReopened& event) {
  io("prize", event.prize);
  io("step", event.step, 1, limits::prizes.most);
}

Event Rules::decode(const EncodedEvent& event) { return decode_any<Event>(event); }

EncodedEvent Rules::encode(const Event& event) { return encode_any(event); }

}  // namespace gamelog::tombola
