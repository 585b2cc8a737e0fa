#include "games/common/describe.hpp"

#include "core/util.hpp"

namespace gamelog {
namespace {

Json cell_json(const Cell& cell) {
  return std::visit(Overloaded{
                        [](std::monostate) { return Json(); },
                        [](std::int64_t number) { return Json(number); },
                        [](Hundredths amount) { return Json(amount.value); },
                        [](const Money& money) { return Json(money.cents); },
                        [](Signed difference) { return Json(difference.value); },
                        [](const std::string& text) { return Json(text); },
                    },
                    cell);
}

Json table_json(const Table& table) {
  Json rows = Json::array({Json(table.header)});
  for (const Row& row : table.rows) rows.push_back(json_list(row, cell_json));
  return rows;
}

}  // namespace

void describe_outcome(const CommonState& game, const Table& table, const std::vector<Standing>& results,
                      Json& into) {
  into["players"] = game.players.names();
  into["winners"] = game.status == Status::finished ? Json(winners_of(game)) : Json();
  into["table"] = table_json(table);
  into["results"] = json_list(results, [&](const Standing& standing) {
    return Json{
        {"player", game.players.name(standing.player)}, {"total", standing.total}, {"place", standing.place}};
  });
}

}  // namespace gamelog
