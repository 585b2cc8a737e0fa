#pragma once

#include <array>
#include <string>

#include "formats/words.hpp"
#include "service/standings.hpp"

namespace gamelog::present {

enum class ExportFormat : std::uint8_t { json, csv, markdown, html, text };
inline constexpr std::array<std::string_view, 5> export_format_names{"json", "csv", "markdown", "html",
                                                                     "text"};

std::string export_game(const History& game, ExportFormat format, const Voice& voice);
std::string export_season(const SeasonTable& season, ExportFormat format, const Voice& voice);

}  // namespace gamelog::present
