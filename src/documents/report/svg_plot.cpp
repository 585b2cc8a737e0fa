#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

constexpr double left = 56;
constexpr double right = 700;
constexpr double top = 18;
constexpr double bottom = 340;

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
  explicit Scale(const Plot& plot) : is_upside_down(plot.of == Plot::Of::places) {
    std::set<int> marks;
    if (plot.of == Plot::Of::differences) marks = {-1, 1};
    for (const Series& series : plot.series) {
      first_step = std::min(first_step, series.first_step);
      for (const double value : series.values)
        marks.insert({static_cast<int>(std::floor(value)), static_cast<int>(std::ceil(value))});
    }
    lowest = marks.empty() ? 0 : *marks.begin();
    highest = std::max(marks.empty() ? 0 : *marks.rbegin(), lowest + 1);
    last_step = std::max(plot.steps, first_step + 1);
  }

  double x(int step) const {
    return left + ((right - left) * (step - first_step) / (last_step - first_step));
  }
  double y(double value) const {
    const double part = (bottom - top) * (value - lowest) / (highest - lowest);
    return is_upside_down ? top + part : bottom - part;
  }

  bool is_upside_down;
  int first_step = 1;
  int last_step;
  int lowest;
  int highest;
};

std::string axes(const Plot& plot, const Scale& scale) {
  std::string svg;
  const int step_up = tick_for(scale.highest - scale.lowest, 8);
  for (int value = scale.lowest; value <= scale.highest; ++value) {
    if (value % step_up != 0 && (value != 1 || !scale.is_upside_down)) continue;
    svg += fmt::format(
        R"(<path d="M{} {:.1f}H{}" stroke="{}"/><text x="{}" y="{:.1f}" text-anchor="end">{}</text>)", left,
        scale.y(value), right, value == 0 ? "#3c4441" : "#d5ddd9", left - 8, scale.y(value) + 5,
        cell_text(plot.of == Plot::Of::differences ? Cell(Signed{value}) : Cell(value)));
  }
  const int tick = tick_for(plot.steps, plot.steps < 100 ? 18 : 10);
  for (int step = tick; step <= plot.steps; step += tick) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", scale.x(step),
                       bottom + 26, step);
  }
  return svg + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", (left + right) / 2,
                           bottom + 52, escape_html(plot.step_name));
}

std::string line_of(const Series& series, const Scale& scale, std::string_view stroke) {
  std::vector<std::string> points;
  for (int step = series.first_step; const double value : series.values)
    points.push_back(fmt::format("{:.1f},{:.1f}", scale.x(step++), scale.y(value)));
  // A single point would not show.
  if (points.size() == 1)
    points.push_back(
        fmt::format("{:.1f},{:.1f}", scale.x(series.first_step) + 6, scale.y(series.values.front())));
  return fmt::format(R"(<polyline fill="none" {} points="{}"><title>{}</title></polyline>)", stroke,
                     join(points, " "), escape_html(series.name)) +
         '\n';
}

}  // namespace

std::string svg_plot(const Plot& plot) {
  const Scale scale(plot);
  std::string lines;
  std::string legend;
  // The leaders are named and drawn last, over the grey lines of the field.
  for (int rank = count_of(plot.series) - 1; rank >= 0; --rank) {
    const Series& series = plot.series[rank];
    if (rank >= count_of(pens)) {
      lines += line_of(series, scale, R"(stroke="#b9c2be")");
      continue;
    }
    const std::string stroke = fmt::format(R"(stroke="{}" stroke-width="2.5" stroke-dasharray="{}")",
                                           pens[rank].colour, pens[rank].dashes);
    lines += line_of(series, scale, stroke);
    legend.insert(
        0, fmt::format(
               R"(<span><svg viewBox="0 0 34 8" aria-hidden="true"><path d="M0 4h34" {}/></svg>{}</span>)",
               stroke, escape_html(series.name)));
  }
  return fmt::format(
      R"(<svg class="plot" viewBox="0 0 720 400" role="img" aria-label="{}" font-size="12" fill="#3c4441">
{}
{}</svg>
<p class="legend">{}</p>)",
      escape_html(plot.heading), axes(plot, scale), lines, legend);
}

}  // namespace gamelog
