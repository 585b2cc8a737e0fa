#include <gamelog/minigolf.hpp>

#include "core/text.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

const std::vector<Player> abc{Player("A"), Player("B"), Player("C")};

std::string table_after(Match& match, const std::string& strokes) {
  for (const char stroke : strokes) match.hit(stroke == 'o');
  std::vector<std::string> rows;
  for (const auto& row : match.get_table().rows) {
    std::vector<std::string> cells;
    for (const auto& cell : row) cells.push_back(cell ? std::to_string(*cell) : "-");
    rows.push_back(join(cells, " "));
  }
  return join(rows, " / ");
}

}  // namespace

TEST_CASE("a match by hits", "[games]") {
  HitsMatch match(3, abc);
  CHECK(match.get_table().names == std::vector<std::string>{"A", "B", "C"});
  CHECK(table_after(match, "..oo........") == "2 10 1 / - - - / - - -");
  CHECK(table_after(match, ".ooo") == "2 10 1 / 1 2 1 / - - -");
  CHECK(table_after(match, ".o.") == "2 10 1 / 1 2 1 / 1 - -");
  CHECK_FALSE(match.finished());
  CHECK_THROWS_AS(match.get_winners(), std::runtime_error);
  CHECK(table_after(match, "o.o") == "2 10 1 / 1 2 1 / 1 3 2");
  CHECK(match.finished());
  CHECK(match.get_winners() == std::vector{abc[0], abc[2]});
  CHECK_THROWS_AS(match.hit(), std::runtime_error);
}

TEST_CASE("a match by holes", "[games]") {
  HolesMatch match(3, abc);
  CHECK(table_after(match, "o") == "1 - - / - - - / - - -");
  CHECK(table_after(match, "..") == "1 0 0 / - - - / - - -");
  CHECK(table_after(match, std::string(30, '.')) == "1 0 0 / 0 0 0 / - - -");
  CHECK(table_after(match, std::string(27, '.') + "o") == "1 0 0 / 0 0 0 / - - 1");
  CHECK(table_after(match, "o.") == "1 0 0 / 0 0 0 / 1 0 1");
  CHECK(match.get_winners() == std::vector{abc[0]});
}

TEST_CASE("everyone wins when all totals are equal", "[games]") {
  HolesMatch match(1, abc);
  CHECK(table_after(match, std::string(30, '.')) == "0 0 0");
  CHECK(match.get_winners() == abc);
}

TEST_CASE("a ninth stroke that is in scores 9", "[games]") {
  HitsMatch match(2, {Player("A")});
  CHECK(table_after(match, "........o.........") == "9 / 10");
}

TEST_CASE("a copy of a match goes its own way", "[games]") {
  HitsMatch match(1, abc);
  HitsMatch copy = match;
  CHECK(table_after(copy, "o") == "1 - -");
  CHECK(table_after(match, "") == "- - -");
  match = copy;
  CHECK(table_after(match, "o") == "1 1 -");
  CHECK_THROWS_AS(HitsMatch(0, abc), std::invalid_argument);
  CHECK_THROWS_AS(HolesMatch(1, {}), std::invalid_argument);
}

}  // namespace gamelog
