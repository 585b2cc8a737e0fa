#pragma once

#include <string>

#include "present/export.hpp"

namespace gamelog::present {

/// How each hole has been played. `request` may have `season`, `course` and `player`.
std::string export_stats(Service& service, const Field& request, ExportFormat format, const Display& display);

}  // namespace gamelog::present
