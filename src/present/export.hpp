#pragma once

#include <array>
#include <string>

#include "language/display.hpp"
#include "service/standings.hpp"

namespace gamelog::present {

enum class ExportFormat : std::uint8_t { json, csv, markdown, html, text };
inline constexpr std::array<std::string_view, 5> export_format_names{"json", "csv", "markdown", "html",
                                                                     "text"};

std::string export_game(const History& game, ExportFormat format, const Display& display);
std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display);

}  // namespace gamelog::present
