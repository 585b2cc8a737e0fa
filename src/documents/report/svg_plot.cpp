#include <algorithm>

#include <cmath>
#include "core/text.hpp"
#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

constexpr double left = 44;
constexpr double right = 700;
constexpr double top = 14;
constexpr double bottom = 356;

/// Told apart by their dashes too, for print and for colour-blind readers.
struct Pen {
  std::string_view colour;
  std::string_view dashes;
};
constexpr std::array<Pen, 8> pens{{{"#14573f", "none"},
                                   {"#b3261e", "9 4"},
                                   {"#1558b0", "2 4"},
                                   {"#8a5a00", "12 4 2 4"},
                                   {"#7b2fa3", "none"},
                                   {"#00727d", "9 4"},
                                   {"#a3306b", "2 4"},
                                   {"#3c4441", "12 4 2 4"}}};

/// A round distance between marks that leaves at most `most` of them.
int tick_for(int range, int most) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (range <= factor * power * most) return factor * power;
    }
  }
}

struct Scale {
  int steps;
  int lowest;
  int highest;

  double x(int step) const { return left + ((right - left) * step / steps); }
  double y(double value) const { return bottom - ((bottom - top) * (value - lowest) / (highest - lowest)); }
};

std::string axes(const Plot& plot, const Scale& scale) {
  std::string svg;
  const int step_up = tick_for(scale.highest - scale.lowest, 8);
  for (int value = scale.lowest / step_up * step_up; value <= scale.highest; value += step_up) {
    svg += fmt::format(
        R"(<path d="M{} {:.1f}H{}" stroke="{}"/><text x="{}" y="{:.1f}" text-anchor="end">{}</text>)", left,
        scale.y(value), right, value == 0 ? "#3c4441" : "#d5ddd9", left - 8, scale.y(value) + 4,
        cell_text(Signed{value}));
  }
  const int tick = tick_for(scale.steps, 18);
  for (int step = tick; step <= scale.steps; step += tick) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", scale.x(step),
                       bottom + 18, step);
  }
  return svg + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", (left + right) / 2,
                           bottom + 38, escape_html(plot.step_name));
}

std::string line_of(const Series& series, const Scale& scale, std::string_view stroke) {
  std::string points = fmt::format("{},{:.1f}", left, scale.y(0));
  for (int step = 1; step <= count_of(series.values); ++step) {
    points += fmt::format(" {:.1f},{:.1f}", scale.x(step), scale.y(series.values[step - 1]));
  }
  return fmt::format(R"(<polyline fill="none" {} points="{}"><title>{}</title></polyline>)", stroke, points,
                     escape_html(series.name)) +
         '\n';
}

}  // namespace

std::string svg_plot(const Plot& plot) {
  Scale scale{std::max(plot.steps, 1), -1, 1};
  for (const Series& series : plot.series) {
    for (const double value : series.values) {
      scale.lowest = std::min(scale.lowest, static_cast<int>(std::floor(value)));
      scale.highest = std::max(scale.highest, static_cast<int>(std::ceil(value)));
    }
  }
  std::string svg =
      fmt::format(R"(<svg viewBox="0 0 920 400" role="img" aria-label="{}" font-size="13" fill="#3c4441">)",
                  escape_html(plot.heading)) +
      '\n' + axes(plot, scale) + '\n';
  // The leaders are named and drawn last, over the grey lines of the field.
  for (int rank = count_of(plot.series) - 1; rank >= 0; --rank) {
    const Series& series = plot.series[rank];
    if (rank >= count_of(pens)) {
      svg += line_of(series, scale, R"(stroke="#b9c2be")");
      continue;
    }
    const std::string stroke = fmt::format(R"(stroke="{}" stroke-width="2.5" stroke-dasharray="{}")",
                                           pens[rank].colour, pens[rank].dashes);
    const double y = top + 10 + (24 * rank);
    const bool is_long = display_width(series.name) > 21;
    svg += line_of(series, scale, stroke);
    svg +=
        fmt::format(R"(<path d="M{} {}h34" {}/><text x="{}" y="{}"{}>{}</text>)", right + 16, y, stroke,
                    right + 58, y + 4, is_long ? R"( textLength="160" lengthAdjust="spacingAndGlyphs")" : "",
                    escape_html(series.name)) +
        '\n';
  }
  return svg + "</svg>";
}

}  // namespace gamelog
