#include "present/export.hpp"

#include "core/workbook_helper.hpp"
#include "present/audit.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

Display fit_for(ExportFormat format, Display display) {
  display.colour = display.colour && format == ExportFormat::text;
  return display;
}

Report annotated_report(Service& service, const History& game, const Display& display, Sight sight) {
  Report report = results_report(game, display, sight);
  report.notes = {display.say("Worth knowing"),
                  findings_lines(notes_on(service, {&game, 1}), game.id(), display)};
  return report;
}

std::string export_report(const Report& report, ExportFormat format, const Display& display) {
  if (format == ExportFormat::markdown) return markdown_report(report, display);
  if (format == ExportFormat::xlsx) return xlsx_report(report, display);
  return format == ExportFormat::html ? html_report(report, display) : text_report(report, display);
}

std::string export_game(Service& service, const History& game, ExportFormat format, const Display& display,
                        Sight sight) {
  if (format == ExportFormat::json) return json_text(game.json()) + '\n';
  if (format == ExportFormat::csv) return csv_table(results_table(game));
  Report report = annotated_report(service, game, fit_for(format, display), sight);
  if (format == ExportFormat::xlsx)
    report.sections.push_back({std::string(own_data_sheet), results_table(game)});
  return export_report(report, format, display);
}

}  // namespace gamelog::present
