#include "present/export_all.hpp"

#include "core/util.hpp"
#include "present/common_text.hpp"
#include "present/game_text.hpp"
#include "present/presenters.hpp"

namespace gamelog::present {
namespace {

/// A game's own table has other columns in each kind, but all have standings.
void add_rows(Table& all, const History& game) {
  const CommonState& common = game.common();
  const std::string status(common.voided ? "voided" : name_in(status_names, common.status));
  for (const Standing& standing :
       game.game().visit([](auto, const auto& state) { return standings_of(state); })) {
    all.rows.push_back({game.id(), cell_of(common.identity.name), common.identity.kind, common.identity.rules,
                        cell_of(game.date()), status, common.players.name(standing.player), standing.total,
                        standing.place, standing.winner && status == "finished" ? 1 : 0});
  }
}

void add_sections(Report& all, Report own, const std::string& title) {
  append(own.summary, own.notes.items);
  // The last line of the small print only names the game again.
  own.summary.insert(own.summary.end(), own.small_print.begin(), own.small_print.end() - 1);
  all.sections.push_back({.heading = title, .lines = std::move(own.summary)});
  for (Section& section : own.sections) {
    section.heading = fmt::format("{} · {}", title, section.heading);
    all.sections.push_back(std::move(section));
  }
}

}  // namespace

std::vector<Refusal> export_all(Service& service, ExportFormat format, const Display& display,
                                const std::function<void(std::string_view)>& write,
                                const ProgressReport& progress) {
  const bool is_a_table = format == ExportFormat::csv || format == ExportFormat::xlsx;
  const std::vector<GameSummary> games = service.list({});
  Table table{{"game", "name", "kind", "rules", "date", "status", "player", "total", "place", "winner"}};
  Report report{display.say("All games")};
  std::vector<Refusal> left_out;
  std::string_view before;
  std::int64_t done = 0;

  if (format == ExportFormat::json) write("[");
  for (const GameSummary& listed : games) {
    try {
      const History game = service.open(std::to_string(listed.id));
      if (format == ExportFormat::json) {
        write(std::string(std::exchange(before, ",")) + json_text(game.json()));
      } else if (is_a_table) {
        add_rows(table, game);
      } else {
        add_sections(report, annotated_report(service, game, fit_for(format, display)),
                     title_of(game, display));
      }
    } catch (const Error& error) {
      if (error.code() != Code::damaged_log) throw;
      left_out.push_back({error.code(), error.message()});
    }
    if (progress) progress(++done, std::ssize(games));
  }

  if (format == ExportFormat::xlsx) report.sections = {{report.title, table}};
  write(format == ExportFormat::json  ? "]\n"
        : format == ExportFormat::csv ? csv_table(table)
                                      : export_report(report, format, display));
  return left_out;
}

}  // namespace gamelog::present
