#include "app/looking.hpp"
#include "app/paper.hpp"
#include "cards/labels.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"
#include "server/route_parts.hpp"

namespace gamelog::server {
namespace {

Response check_card(Worker& worker, const ApiCall& call) {
  const app::CheckedCard card = app::check_card(worker.service, call.choice(),
                                                call.request.query["card"].raw_text(), checked_display(call));
  return json_response(with(card.json, "verdict", join(card.verdict, " ")));
}

Response print_cards(Worker& worker, const ApiCall& call) {
  const Request request = query_of(call, {{"", "unsold", Takes::nothing, "", ""}});
  return pdf_response(
      app::print_cards(worker.service, call.choice(), request.field(), checked_display(call)).job,
      call.display);
}

Response stock_file(Worker& worker, const ApiCall& call) {
  return report_response(app::stock_file(worker.service, call.choice()), ExportFormat::csv);
}

Response deal_cards(Worker& /*worker*/, const ApiCall& call) {
  const std::int64_t count = parse_decimal(call.request.query["count"].raw_text()).value_or(0);
  if (count < 1) fail(Code::bad_value, "'count' must be a whole number from 1 up");
  limits::cards.enforce(count);
  Request request = query_of(call, {app::first_option});
  request.erase(app::pages_option.member).erase("strips");
  std::string cards;
  app::PrintRun(request.set("count", count).field(), limits::strips)
      .write(CardFormat::json, {}, [&](std::string_view text) { cards += text; });
  return report_response(std::move(cards), ExportFormat::json);
}

/// The same seed gives the PDF, and with `page` the card file of each page.
Response print_books(Worker& /*worker*/, const ApiCall& call) {
  const Request request = query_of(call, {app::pages_option,
                                          app::first_option,
                                          {"", "strips", Takes::number, "", ""},
                                          {"", "page", Takes::number, "", ""}});
  if (!request["seed"] || !request[app::pages_option])
    fail(Code::bad_usage, "books need a seed, and their number of pages");
  app::PrintRun run(request.field(), limits::printed_strips);
  if (!request["page"])
    return pdf_response(run.pdf_job(request.field(), checked_display(call)), call.display);
  std::string cards;
  run.turn_to(request["page"].integer(1, run.pages.value()));
  run.write(CardFormat::csv, {}, [&](std::string_view text) { cards += text; });
  return report_response(std::move(cards), ExportFormat::csv);
}

Response rehearse(Worker& worker, const ApiCall& call) {
  const Request request = query_of(call, {app::games_option});
  return json_response(app::rehearse(worker.service, call.choice(), request.field(), call.display).json);
}

Response door(Worker& worker, const ApiCall& call) {
  return json_response(worker.door.now(worker.service, call.access.game, call.request.query.field()));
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
      Route{"GET", "cards/books", {Role::host}, Queue::slow, print_books},
      Route{"GET", "games/ID/rehearsal", {Role::host}, Queue::slow, rehearse},
      Route{"GET", "games/ID/check", {Role::watch}, Queue::reading, check_card},
      Route{"GET", "games/ID/print", {Role::host}, Queue::slow, print_cards},
      Route{"GET", "games/ID/stock", {Role::host}, Queue::slow, stock_file},
      Route{"GET", "cards/labels", {Role::watch}, Queue::reading, typed_labels},
      Route{"GET", "door", {Role::seller}, Queue::reading, door, of_own_sales},
  };
  return routes;
}

}  // namespace gamelog::server
