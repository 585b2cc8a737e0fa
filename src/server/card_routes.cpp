#include "cards/dealer.hpp"
#include "cards/labels.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"
#include "present/cards/card_text.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/printing.hpp"
#include "server/route_parts.hpp"

namespace gamelog::server {
namespace {

Response check_card(Worker& worker, const ApiCall& call) {
  const History game = worker.service.open(call.choice(), "check");
  const std::string& label = call.request.query["card"].raw_text();
  return json_response(with(present::check_json(game, label), "verdict",
                            join(present::verdict_on(game, label, display_for(call)), " ")));
}

Response print_cards(Worker& worker, const ApiCall& call) {
  const History game = worker.service.open(call.choice(), "print");
  return pdf_response(present::game_pdf_job(game, call.request.query.field(), display_for(call)),
                      call.display);
}

Response stock_file(Worker& worker, const ApiCall& call) {
  return response_of(present::stock_csv(worker.service.open(call.choice(), "print")),
                     "text/csv; charset=utf-8");
}

Response deal_cards(Worker& /*worker*/, const ApiCall& call) {
  const Field style = call.request.query["style"];
  const std::int64_t count = parse_decimal(call.request.query["count"].raw_text()).value_or(0);
  if (count < 1) fail(Code::bad_value, "'count' must be a whole number from 1 up");
  limits::cards.enforce(count);
  Dealer dealer(static_cast<Style>(style ? style.choice(style_names) : 0), fresh_secret());
  std::string cards = card_list_opening(CardFormat::json);
  for (std::int64_t index = 0; index < count; ++index) {
    cards += card_list_entry(CardFormat::json, dealer.numbered_card(index), index == 0, {});
  }
  return response_of(cards + card_list_closing(CardFormat::json), "application/json");
}

Response typed_labels(Worker& /*worker*/, const ApiCall& call) {
  std::vector<std::string> labels;
  for (const std::string& item : typed_card_items(call.request.query["typed"].raw_text()))
    add_labels(item, labels);
  return json_response(labels);
}

}  // namespace

std::span<const Route> card_routes() {
  static const std::array routes{
      Route{"GET", "cards", {Role::host}, Queue::slow, deal_cards},
      Route{"GET", "games/ID/check", {Role::watch}, Queue::reading, check_card},
      Route{"GET", "games/ID/print", {Role::host}, Queue::slow, print_cards},
      Route{"GET", "games/ID/stock", {Role::host}, Queue::slow, stock_file},
      Route{"GET", "cards/labels", {Role::watch}, Queue::reading, typed_labels},
  };
  return routes;
}

}  // namespace gamelog::server
