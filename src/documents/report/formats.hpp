#pragma once

#include <array>
#include <functional>
#include <string>

#include "core/json.hpp"
#include "documents/report/report.hpp"

namespace gamelog {

enum class ExportFormat : std::uint8_t { json, csv, markdown, html, text, xlsx };
inline constexpr std::array<std::string_view, 6> export_format_names{"json", "csv",  "markdown",
                                                                     "html", "text", "xlsx"};

/// The three shapes of any results. Only the one that a format needs is made.
struct Shapes {
  std::function<Json()> json;
  /// For CSV.
  std::function<Table()> table;
  std::function<Report(const Display&)> report;
};

std::string written_as(ExportFormat format, const Shapes& shapes, const Display& display);

/// Only a terminal is sent colour.
Display fit_for(ExportFormat format, Display display);

}  // namespace gamelog
