#include "games/common/describe.hpp"

#include "core/util.hpp"

namespace gamelog {
namespace {

Json table_json(const Table& table) {
  const Overloaded cell_json{
      [](std::monostate) { return Json(); },
      [](std::int64_t number) { return Json(number); },
      [](Hundredths amount) { return Json(amount.value); },
      [](const std::string& text) { return Json(text); },
  };
  Json rows = Json::array();
  rows.emplace_back(table.header);
  for (const Row& row : table.rows) {
    Json& cells = rows.emplace_back(Json::array());
    for (const Cell& cell : row) cells.push_back(std::visit(cell_json, cell));
  }
  return rows;
}

}  // namespace

void describe_outcome(const CommonState& game, const Table& table, const std::vector<Standing>& results,
                      Json& into) {
  into["players"] = game.players.names();
  into["winners"] = game.status == Status::finished ? Json(winners_of(game)) : Json();
  into["table"] = table_json(table);
  Json& places = into["results"] = Json::array();
  for (const Standing& standing : results) {
    places.push_back({{"player", game.players.name(standing.player)},
                      {"total", standing.total},
                      {"place", standing.place}});
  }
}

}  // namespace gamelog
