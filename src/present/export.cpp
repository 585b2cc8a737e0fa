#include "present/export.hpp"

#include "language/phrases.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {
namespace {

std::string written(const Report& report, ExportFormat format, const Display& display) {
  if (format == ExportFormat::markdown) return markdown_report(report, display);
  return format == ExportFormat::html ? html_report(report, display) : text_report(report, display);
}

/// Only a terminal is sent colour.
Display fit_for(ExportFormat format, Display display) {
  display.colour = display.colour && format == ExportFormat::text;
  return display;
}

}  // namespace

std::string export_game(const History& game, ExportFormat format, const Display& display) {
  if (format == ExportFormat::json) return game.json().text() + '\n';
  if (format == ExportFormat::csv) return csv_table(results_table(game));
  return written(results_report(game, fit_for(format, display)), format, display);
}

std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display) {
  if (format == ExportFormat::json) return season.json().text() + '\n';
  Table table{{"place", "player", "rounds", "best", "average"}};
  for (const minigolf::SeasonPlace& entry : season.places) {
    const Hundredths average{((200 * entry.sum) + entry.counted) / (2 * std::int64_t{entry.counted})};
    table.rows.push_back({entry.place, entry.player, entry.rounds, entry.best, average});
  }
  if (format == ExportFormat::csv) return csv_table(table);
  table.header = {display(say::place), display(say::player), display(say::rounds), display(say::best),
                  display(say::average)};
  return written({.title = display(say::standings_title, season.season),
                  .summary = {display(season.best ? say::by_best : say::by_average, season.matches,
                                      season.best.value_or(0))},
                  .sections = {{display(say::leaderboard), table}}},
                 format, display);
}

}  // namespace gamelog::present
