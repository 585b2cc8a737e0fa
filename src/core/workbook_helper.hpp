#pragma once

#include <cstdint>

#include "core/limit.hpp"

// What gamelog and its helper gamelog-xlsx agree on. xlsx/main.cpp describes what they send each other.
namespace gamelog {

namespace limits {
inline constexpr Limit cells{3'000'000, phrase("{} cells in a file")};
inline constexpr Limit columns{16'384, phrase("{} columns in a file")};
}  // namespace limits

inline constexpr std::string_view workbook_helper = "gamelog-xlsx";

/// The sheet of an exported game that has its CSV table. It is the one to read back.
inline constexpr std::string_view own_data_sheet = "gamelog data";

/// The helper's exit status.
enum class WorkbookStatus : std::uint8_t { done, damaged, no_workbook, too_large, too_many_cells, no_memory };

}  // namespace gamelog
