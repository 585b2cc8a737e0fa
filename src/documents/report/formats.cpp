#include "documents/report/formats.hpp"

namespace gamelog {

Display fit_for(ExportFormat format, Display display) {
  display.colour = display.colour && format == ExportFormat::text;
  return display;
}

std::string written_as(ExportFormat format, const Shapes& shapes, const Display& display) {
  if (format == ExportFormat::json) return json_text(shapes.json()) + '\n';
  if (format == ExportFormat::csv) return csv_table(shapes.table());
  const Report report = shapes.report(fit_for(format, display));
  if (format == ExportFormat::markdown) return markdown_report(report, display);
  if (format == ExportFormat::xlsx) return xlsx_report(report, display);
  return format == ExportFormat::html ? html_report(report, display) : text_report(report, display);
}

}  // namespace gamelog
