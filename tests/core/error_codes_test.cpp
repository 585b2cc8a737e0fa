#include "core/text.hpp"
#include "support/catch.hpp"

namespace gamelog {

TEST_CASE("the manual's table of error codes is the program's", "[core]") {
  const std::string manual = testing::bytes_of("docs/scripting.md");
  const std::string_view table = std::string_view(manual).substr(manual.find("| code | exit | HTTP |"));
  const std::vector<std::string_view> rows = words_of(table.substr(0, table.find("\n\n")), "\n");
  constexpr std::size_t heading_rows = 2;
  REQUIRE(rows.size() == heading_rows + all_codes().size());
  auto row = rows.begin() + heading_rows;
  for (const CodeInfo& code : all_codes()) {
    const std::vector<std::string_view> cells = words_of(*row++, "|` ");
    CAPTURE(code.name);
    CHECK(cells.at(0) == code.name);
    // A dash says that the front end never gives the code.
    CHECK((cells.at(1) == "–" || parse_decimal(cells.at(1)) == code.exit_status));
    CHECK((cells.at(2) == "–" || parse_decimal(cells.at(2)) == code.http_status));
  }
}

}  // namespace gamelog
