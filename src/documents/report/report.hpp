#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "language/display.hpp"

namespace gamelog {

/// Short items that are numbered in their order. Left out, with its caption, while it has none.
struct Sequence {
  struct Item {
    std::string text;
    std::string detail;
  };

  std::string caption{};
  std::vector<Item> items{};
};

/// Left out while it has no bars.
struct BarChart {
  struct Bar {
    std::string label;
    Hundredths value;
  };

  std::string caption{};
  std::vector<Bar> bars{};
};

struct Section {
  std::string heading;
  /// Left out while it has no header.
  Table table{};
  /// They stand above the table. In plain text, only a section that has some shows its heading.
  std::vector<std::string> lines{};
  /// Plain text leaves it out.
  Sequence sequence{};
  /// The headings of further columns, to be filled in by hand. Only HTML shows them.
  std::vector<std::string> blanks{};
  /// Only HTML shows it.
  BarChart chart{};
};

/// Left out, with its heading, while it has no items.
struct List {
  std::string heading{};
  std::vector<std::string> items{};
};

/// One line of a plot: a value at each step, from the first on.
struct Series {
  std::string name;
  std::vector<double> values;
  int first_step = 1;
};

struct Plot {
  /// A difference has its sign and is seen against 0, and the first place is at the top.
  enum class Of : std::uint8_t { differences, counts, places };

  std::string heading;
  std::string step_name;
  int steps = 0;
  std::vector<Series> series{};
  Of of = Of::differences;
};

/// Results as a document, apart from how it is written.
struct Report {
  std::string title;
  std::vector<std::string> summary{};
  std::vector<Section> sections{};
  /// Only HTML shows it.
  std::optional<Plot> plot{};
  List notes{};
  std::vector<std::string> small_print{};
  /// The captions of lines to write on. Only HTML shows them, and is then set for A4.
  std::vector<std::string> signatures{};
  /// Only HTML shows them, above the title.
  std::vector<Link> navigation{};
};

std::string cell_text(const Cell& cell, char decimal_mark = '.');
bool is_numeric_column(const Table& table, std::size_t column);

/// Aligned by the columns that its text takes, and continued below where it is wider than the display.
std::string text_table(const Table& table, const Display& display);
std::string text_report(const Report& report, const Display& display);

/// Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_table(const Table& table);
std::string markdown_report(const Report& report, const Display& display);

/// The bytes of a workbook with a sheet for each section, and a last one for the words around them.
std::string xlsx_report(const Report& report, const Display& display);

/// One page that needs no other file.
std::string html_report(const Report& report, const Display& display);
std::string html_style_sheet(bool is_signed);
std::string escape_html(std::string_view text);
/// With its legend under it.
std::string svg_plot(const Plot& plot);
std::string svg_bar_chart(const BarChart& chart, const Display& display);

}  // namespace gamelog
