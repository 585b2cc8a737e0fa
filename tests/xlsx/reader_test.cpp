#include "core/text.hpp"
#include "documents/xlsx/cell_values.hpp"
#include "documents/xlsx/workbook_fault.hpp"
#include "support/catch.hpp"
#include "xlsx/parts.hpp"

namespace gamelog::xlsx {
namespace {

using testing::workbook_of;

std::string rows_of(const Parts& parts) {
  std::vector<std::string> lines;
  const std::vector<Worksheet> sheets = read_workbook(parts);
  for (const auto& [number, cells] : sheets.at(0).rows)
    lines.push_back(fmt::format("{}:{}", number, join(cells, "|")));
  return join(lines, " ");
}

std::string one_row(const std::string& cells) { return "<sheetData><row>" + cells + "</row></sheetData>"; }

WorkbookStatus status_of(const Parts& parts) {
  try {
    read_workbook(parts);
    return WorkbookStatus::done;
  } catch (const WorkbookFault& fault) {
    return fault.status();
  }
}

}  // namespace

TEST_CASE("a zero is a placeholder only in a workbook that asks to be worked out", "[xlsx]") {
  const auto unknown = [](const std::string& value, const std::string& properties) {
    return read_workbook(
               workbook_of(one_row(R"(<c r="A1"><v>0</v></c><c r="B1"><f>2+1</f><v>)" + value + "</v></c>"),
                           {}, {}, properties))
        .at(0)
        .unknown_cell;
  };
  CHECK(unknown("0", R"(<calcPr fullCalcOnLoad="1"/>)") == "B1");
  const std::string column =
      "<sheetData><row><c><f>A</f><v>0</v></c></row><row><c><f>B</f><v>1</v></c></row></sheetData>";
  CHECK(read_workbook(workbook_of(column, {}, {}, R"(<calcPr fullCalcOnLoad="1"/>)"))
            .at(0)
            .unknown_cell.empty());
  CHECK(unknown("3", R"(<calcPr fullCalcOnLoad="1"/>)").empty());
  CHECK(unknown("0", R"(<calcPr calcId="191029"/>)").empty());
}

TEST_CASE("text is read however a workbook stores it", "[xlsx]") {
  CHECK(rows_of(workbook_of(
            one_row(R"(<c t="s"><v>1</v></c><x:c t="inlineStr"><x:is><x:t>A &amp; B</x:t></x:is></x:c>
                                       <c r="D1" t="str"><f>A1</f><v>a_x005F_x0041_</v></c><c t="b"><v>0</v></c><c t="e"><v>#REF!</v></c>)"),
            "<si><t>no</t></si><si><r><t>Zoë</t></r><r><t> "
            "</t></r><r><t>Blu</t></r><rPh><t>hint</t></rPh></si>")) ==
        "1:Zoë Blu|A & B||a_x0041_|FALSE|#REF!");
  CHECK(unescaped(escaped("_x0041_ _x_")) == "_x0041_ _x_");
}

TEST_CASE("a number is read as it is shown: plain, or as a date in either epoch", "[xlsx]") {
  const std::string styles =
      R"(<numFmts><numFmt numFmtId="164" formatCode="[$-410]d\ mmm\ yyyy"/><numFmt numFmtId="165" formatCode="[Red]0&quot; metres&quot;"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>)";
  const std::string cells = one_row(
      R"(<c><f>1+2</f><v>2.9999999999999996</v></c><c s="1"><v>46453</v></c><c s="2"><v>46453.416666666664</v></c>
                                       <c s="3"><v>12.5</v></c><c s="1"><v>0.5</v></c>)");
  CHECK(rows_of(workbook_of(cells, "", styles)) == "1:3|2027-03-07|2027-03-07 10:00|12.5|12:00");
  CHECK(rows_of(workbook_of(cells, "", styles, R"(<workbookPr date1904="true"/>)"))
            .starts_with("1:3|2031-03-08|"));
}

TEST_CASE("a merged cell stands in each of its rows that holds something", "[xlsx]") {
  CHECK(
      rows_of(workbook_of(
          R"(<sheetData><row r="2"><c r="A2"><v>7</v></c></row><row><c r="C3"><v>1</v></c></row><row r="5"><c r="C5"><v>2</v></c></row></sheetData>
                               <mergeCells><mergeCell ref="A2:B4"/></mergeCells>)")) == "2:7 3:7||1 5:||2");
}

TEST_CASE("a formula without its value is not taken for a blank", "[xlsx]") {
  const auto unknown = [](const std::string& cell) {
    return read_workbook(workbook_of(one_row(cell))).at(0).unknown_cell;
  };
  CHECK(unknown(R"(<c r="E1"><f>SUM(A1:D1)</f><v/></c>)") == "E1");
  CHECK(unknown(R"(<c r="E1" t="str"><f>""</f><v></v></c>)").empty());
}

TEST_CASE("a damaged workbook, or one that swells, is refused", "[xlsx]") {
  for (const char* cell : {"<c", R"(<c t="s"><v>3</v></c>)", R"(<c r="A0"/>)"})
    CHECK(status_of(workbook_of(one_row(cell))) == WorkbookStatus::damaged);
  CHECK(status_of([](const std::string&) { return std::string(); }) == WorkbookStatus::no_workbook);
  std::string far_right;
  for (int row = 1; row <= 200; ++row) far_right += fmt::format(R"(<c r="XFD{}"><v>1</v></c>)", row);
  CHECK(status_of(workbook_of(one_row(far_right))) == WorkbookStatus::too_many_cells);
}

}  // namespace gamelog::xlsx
