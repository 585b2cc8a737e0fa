#include <algorithm>

#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {

std::string svg_bar_chart(const BarChart& chart, const Display& display) {
  if (chart.bars.empty()) return {};
  constexpr double width = 920;
  constexpr double top = 48;
  constexpr double bottom = 230;
  const double slot = width / std::max(count_of(chart.bars), 9);
  const double font_size = std::min(14.0, slot / 2.6);
  std::int64_t highest = 1;
  for (const BarChart::Bar& bar : chart.bars) highest = std::max(highest, bar.value.value);

  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 {0} 260" role="img" aria-label="{1}" font-size="{2:.1f}" fill="#3c4441" text-anchor="middle">)"
      R"(<text y="20" font-size="15" text-anchor="start">{1}</text>)",
      width, escape_html(chart.caption), font_size);
  double middle = slot / 2;
  for (const auto& [label, value] : chart.bars) {
    const double height = (bottom - top) * static_cast<double>(value.value) / static_cast<double>(highest);
    svg += fmt::format(
        "\n"
        R"(<rect x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{3:.1f}" fill="#14573f"/>)"
        R"(<text x="{4:.1f}" y="{5:.1f}">{6}</text><text x="{4:.1f}" y="{7}" font-weight="bold">{8}</text>)",
        middle - (slot * 0.36), bottom - height, slot * 0.72, height, middle, bottom - height - 5,
        format_amount(value.value, display.decimal_mark()), bottom + 18, escape_html(label));
    middle += slot;
  }
  return svg + "\n</svg>\n";
}

}  // namespace gamelog
