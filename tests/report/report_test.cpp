#include "documents/report/report.hpp"

#include "support/catch.hpp"

namespace gamelog {
namespace {

const Table table{{"Player", "Amount"}, {{"=山|<b>", Hundredths{1250}}, {"Anna", Cell()}}};

}  // namespace

TEST_CASE("a table keeps users' text as text in every format", "[report]") {
  CHECK(text_table(table, {}) == "Player   Amount\n=山|<b>   12.50\nAnna          –\n");
  CHECK(csv_table(table) == "Player,Amount\n\"'=山|<b>\",12.50\nAnna,\n");
  const Report report{.title = "T", .sections = {{"S", table}}};
  CHECK(markdown_report(report, {}).ends_with("| =山\\|&lt;b&gt; | 12.50 |\n| Anna |  |\n"));
  CHECK(html_report(report, {}).find("<td>=山|&lt;b&gt;</td>") != std::string::npos);
}

TEST_CASE("a report has its language's decimal mark", "[report]") {
  const std::string html = html_report({.title = "T", .sections = {{"S", table}}}, {language_of("it")});
  CHECK(html.find(R"(<html lang="it">)") != std::string::npos);
  CHECK(html.find(">12,50<") != std::string::npos);
}

}  // namespace gamelog
