#include "games/common/describe.hpp"

namespace gamelog {
namespace {

/// A game's table has whole numbers and texts.
Json cell_json(const Cell& cell) {
  if (const auto* number = std::get_if<std::int64_t>(&cell)) return *number;
  const auto* text = std::get_if<std::string>(&cell);
  return text == nullptr ? Json() : Json(*text);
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
