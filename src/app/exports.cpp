#include "app/exports.hpp"

#include "app/club/matches.hpp"
#include "core/workbook_helper.hpp"
#include "games/minigolf/options.hpp"
#include "present/all_games.hpp"
#include "present/audit.hpp"
#include "present/tombola/evening.hpp"
#include "service/verify.hpp"

namespace gamelog::app {
namespace {

Report report_with_notes(Service& service, const History& game, const Display& display, Sight sight) {
  Report report = present::results_report(game, display, sight);
  report.notes = present::notes_list(notes_on(service, {&game, 1}), game.id(), display);
  return report;
}

}  // namespace

std::string export_game(Service& service, const GameChoice& choice, ExportFormat format,
                        const Display& display, Sight sight) {
  const History game = service.open(choice);
  const auto table = [&] { return present::results_table(game); };
  const auto report = [&](const Display& fitted) {
    Report results = report_with_notes(service, game, fitted, sight);
    if (format == ExportFormat::xlsx) results.sections.push_back({std::string(own_data_sheet), table()});
    return results;
  };
  return written_as(format, {[&] { return seen_with(sight, game.json()); }, table, report}, display);
}

std::optional<Refusal> export_all(Service& service, const Field& request, ExportFormat format,
                                  const Display& display, const std::function<void(std::string_view)>& write,
                                  const ProgressReport& progress) {
  const bool is_a_table = format == ExportFormat::csv || format == ExportFormat::xlsx;
  const std::vector<GameSummary> games =
      games_of_season(service, request[minigolf::options::standings_season]);
  Table table = present::all_games_table();
  Report report{display.say("All games")};
  std::vector<Message> left_out;
  std::string_view before;
  std::int64_t done = 0;

  if (format == ExportFormat::json) write("[");
  for (const GameSummary& listed : games) {
    try {
      const History game = service.open(std::to_string(listed.id));
      if (format == ExportFormat::json) {
        write(std::string(std::exchange(before, ",")) + json_text(game.json()));
      } else if (is_a_table) {
        present::add_rows(table, game);
      } else {
        present::add_sections(report, report_with_notes(service, game, fit_for(format, display), Sight::host),
                              present::title_of(game, display));
      }
    } catch (const Error& error) {
      if (error.code() != Code::damaged_log) throw;
      left_out.push_back(error.message());
    }
    if (progress) progress(++done, std::ssize(games));
  }

  if (format == ExportFormat::xlsx) report.sections = {{report.title, table}};
  const Shapes shapes{
      {}, [&] { return std::move(table); }, [&](const Display&) { return std::move(report); }};
  write(format == ExportFormat::json ? "]\n" : written_as(format, shapes, display));
  if (left_out.empty()) return std::nullopt;
  return refuse(Code::damaged_log, "the results are written, but lack {}: {}",
                plural("{} game", "{} games", left_out.size()), left_out.front());
}

std::string export_evening(Service& service, const GameChoice& choice, ExportFormat format,
                           const Display& display) {
  const Evening evening = evening_of(service, service.entry(choice, "evening").id);
  const tombola::Accounts accounts = present::accounts_of(evening);
  const auto minutes = [&](const Display& fitted) {
    Report report = present::minutes_of(evening, accounts, fitted);
    report.notes = present::notes_list(notes_on(service, evening.games), 0, fitted);
    return report;
  };
  return written_as(format,
                    {[&] { return present::evening_json(evening, accounts); },
                     [&] { return present::evening_table(evening, accounts); }, minutes},
                    display);
}

}  // namespace gamelog::app
