#include "present/export.hpp"

#include "formats/phrases.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {
namespace {

std::string written(const Report& report, ExportFormat format, const Voice& voice) {
  if (format == ExportFormat::markdown) return markdown_report(report, voice);
  return format == ExportFormat::html ? html_report(report, voice) : text_report(report, voice);
}

/// Only a terminal is sent colour.
Voice fit_for(ExportFormat format, Voice voice) {
  voice.colour = voice.colour && format == ExportFormat::text;
  return voice;
}

}  // namespace

std::string export_game(const History& game, ExportFormat format, const Voice& voice) {
  if (format == ExportFormat::json) return game.json() + '\n';
  if (format == ExportFormat::csv) return csv_table(results_table(game));
  return written(results_report(game, fit_for(format, voice)), format, voice);
}

std::string export_season(const SeasonTable& season, ExportFormat format, const Voice& voice) {
  if (format == ExportFormat::json) return season.json() + '\n';
  Table table{{"place", "player", "rounds", "best", "average"}};
  for (const minigolf::SeasonPlace& entry : season.places) {
    const Hundredths average{((200 * entry.sum) + entry.counted) / (2 * std::int64_t{entry.counted})};
    table.rows.push_back({entry.place, entry.player, entry.rounds, entry.best, average});
  }
  if (format == ExportFormat::csv) return csv_table(table);
  table.header = {voice(say::place), voice(say::player), voice(say::rounds), voice(say::best),
                  voice(say::average)};
  return written({.title = voice(say::standings_title, season.season),
                  .summary = {voice(season.best ? say::by_best : say::by_average, season.matches,
                                    season.best.value_or(0))},
                  .sections = {{voice(say::leaderboard), table}}},
                 format, voice);
}

}  // namespace gamelog::present
