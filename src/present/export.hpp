#pragma once

#include <array>
#include <string>

#include "documents/report/report.hpp"
#include "service/service.hpp"
#include "service/sight.hpp"

namespace gamelog::present {

enum class ExportFormat : std::uint8_t { json, csv, markdown, html, text, xlsx };
inline constexpr std::array<std::string_view, 6> export_format_names{"json", "csv",  "markdown",
                                                                     "html", "text", "xlsx"};

/// Only a terminal is sent colour.
Display fit_for(ExportFormat format, Display display);

/// The results, with what an audit would note.
Report annotated_report(Service& service, const History& game, const Display& display,
                        Sight sight = Sight::host);

/// As Markdown, as HTML, as a workbook, or else as text.
std::string export_report(const Report& report, ExportFormat format, const Display& display);
std::string export_game(Service& service, const History& game, ExportFormat format, const Display& display,
                        Sight sight = Sight::host);

}  // namespace gamelog::present
