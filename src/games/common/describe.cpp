#include "games/common/describe.hpp"

#include "core/util.hpp"

namespace gamelog {
namespace {

JsonText cell_json(const Cell& cell) {
  return std::visit(Overloaded{
                        [](std::monostate) { return JsonText(); },
                        [](std::int64_t number) { return JsonText(number); },
                        [](Hundredths amount) { return JsonText(amount.value); },
                        [](const Money& money) { return JsonText(money.cents); },
                        [](Signed difference) { return JsonText(difference.value); },
                        [](const std::string& text) { return JsonText(text); },
                    },
                    cell);
}

JsonText table_json(const Table& table) {
  std::vector<JsonText> rows{JsonText::list(table.header)};
  for (const Row& row : table.rows) rows.push_back(JsonText::list(row, cell_json));
  return JsonText::list(rows);
}

}  // namespace

void describe_outcome(const CommonState& game, const Table& table, const std::vector<Standing>& results,
                      JsonObject& into) {
  into.add("players", game.players.names());
  into.add("winners", game.status == Status::finished ? JsonText(winners_of(game)) : JsonText());
  into.add("table", table_json(table));
  into.add("results", JsonText::list(results, [&](const Standing& standing) {
             return JsonObject{{"player", game.players.name(standing.player)},
                               {"total", standing.total},
                               {"place", standing.place}};
           }));
}

}  // namespace gamelog
