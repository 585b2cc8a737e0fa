#include "games/common/event_codec.hpp"

#include "games/tombola/limits.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

Grid read_grid(const EventData& data) {
  Grid grid;
  int rows = 0;
  bool is_regular = true;
  for (auto row = data.first_item(); row && is_regular; row = row->next_item(), ++rows) {
    const std::size_t columns = rows < card_rows ? row->small_integers(grid.cells[rows], highest_number) : 0;
    if (rows == 0 && columns == numbers_a_row) grid.columns = numbers_a_row;
    is_regular = columns == grid.columns;
  }
  if (!is_regular || rows != card_rows)
    fail(Code::damaged_log, "'grid' must have 3 rows of 9 cells, or of 5");
  return grid;
}

void grid_field(auto& io, Grid& grid) {
  io.custom("grid", grid, read_grid, [](const Grid& value) { return JsonText::verbatim(grid_text(value)); });
}

constexpr int most_steps = static_cast<int>(limits::prizes.most);

}  // namespace

// These stand outside the unnamed namespace, where the shared codec's look-up by argument would miss them.

void fields(auto& io, Bundle& bundle) {
  io.number("cards", bundle.cards, 1);
  io.cents("price_cents", bundle.price);
}

void fields(auto& io, GameCreated& event) {
  fields(io, event.identity);
  io.flag("bag", event.settings.bag);
  io.choice("claims", event.settings.claims, claims_names);
  io.text("board", event.settings.board);
  io.flag("seeded", event.settings.seeded);
  io.text("commitment", event.commitment);
  if (io.since(2, event.settings.prices)) io.list("prices", event.settings.prices);
  if (io.since(2, event.settings.ties)) io.choice("ties", event.settings.ties, ties_names);
  if (io.since(2, event.settings.row_rule)) io.choice("row_rule", event.settings.row_rule, row_rule_names);
  if (io.since(3, event.terms.takes_stock_back)) io.flag("unsold", event.terms.takes_stock_back);
  if (io.since(3, event.terms.charges_again)) io.flag("charged_again", event.terms.charges_again);
}

void fields(auto& io, PricesSet& event) { io.list("prices", event.prices); }

void fields(auto& io, CurrencySet& event) { io.text("currency", event.currency); }

void fields(auto& /*io*/, CarriedOver& /*event*/) {}

void fields(auto& io, Prize& prize) {
  io.choice("prize", prize.name, prize_names);
  io.cents("amount_cents", prize.amount);
  io.number("share_basis_points", prize.share, 1, whole_share);
  io.text("goods", prize.goods);
}

void fields(auto& io, PrizesSet& event) {
  io.list("prizes", event.ladder.prizes);
  io.cents("pot_cents", event.ladder.pot);
  if (io.since(2, event.ladder.pot_share))
    io.number("pot_share_basis_points", event.ladder.pot_share, 1, whole_share);
}

void fields(auto& io, CardStocked& event) {
  io.text("card", event.card);
  grid_field(io, event.grid);
}

void fields(auto& io, CardAssigned& event) {
  io.text("card", event.card);
  io.number("player", event.player, 1);
  io.choice("origin", event.origin, origin_names);
  io.flag("late", event.late);
  grid_field(io, event.grid);
}

void fields(auto& io, CardReturned& event) {
  io.text("card", event.card);
  if (io.since(2, event.refund)) io.cents("refund_cents", event.refund);
}

void fields(auto& io, SoldCard& sold) {
  io.text("card", sold.card);
  io.cents("paid_cents", sold.paid);
}

void fields(auto& io, SaleRecorded& event) {
  io.number("player", event.player, 1);
  io.text("seller", event.seller);
  io.cents("agreed_cents", event.agreed);
  io.list("cards", event.cards);
}

void fields(auto& io, DrawOpened& event) {
  io.text("salt", event.salt);
  io.text("cards_digest", event.cards_digest);
}

void fields(auto& io, NumberDrawn& event) {
  io.number("number", event.number, 1, highest_number);
  io.number("call", event.call, 1, highest_number);
  io.flag("by_hand", event.by_hand);
}

void fields(auto& io, TiedShopCard& card) {
  io.number("player", card.player, 1);
  io.numbers("numbers", card.numbers, 1, highest_number);
}

void fields(auto& io, PrizeWon& event) {
  io.choice("prize", event.prize, prize_names);
  io.number("step", event.step, 1, most_steps);
  io.number("player", event.player, 1);
  io.text("card", event.card);
  io.number("call", event.call, 1, highest_number);
  io.number("number", event.number, 1, highest_number);
  io.cents("amount_cents", event.amount);
  io.text("goods", event.goods);
  if (!event.card) io.numbers("numbers", event.numbers, 1, highest_number);
  if (io.since(2, event.rows)) io.numbers("rows", event.rows, 1, card_rows);
  if (io.since(2, event.tied)) io.texts("tied", event.tied);
  if (io.since(2, event.tied_shop)) io.list("tied_shop", event.tied_shop);
  if (io.since(2, event.lot_by_hand)) io.flag("lot_by_hand", event.lot_by_hand);
}

void fields(auto& io, PrizePassed& event) {
  io.choice("prize", event.prize, prize_names);
  io.number("step", event.step, 1, most_steps);
}

Event Rules::decode(std::string_view type, int version, const EventData& data) {
  auto event = decode_any<Event>(type, version, data);
  if (auto* created = std::get_if<GameCreated>(&event)) {
    created->settings.style = static_cast<Style>(data["rules"].choice(style_names));
  }
  return event;
}

EncodedEvent Rules::encode(const Event& event) { return encode_any(event); }

}  // namespace gamelog::tombola
