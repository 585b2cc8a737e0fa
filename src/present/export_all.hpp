#pragma once

#include <functional>

#include "present/export.hpp"

namespace gamelog::present {

/// Every game's results, by id: in JSON as a list, in CSV and a workbook as one table of standings, and else
/// as one document. Returns why any game had to be left out: a damaged one does not hold the others back.
std::vector<Refusal> export_all(Service& service, ExportFormat format, const Display& display,
                                const std::function<void(std::string_view)>& write,
                                const ProgressReport& progress);

}  // namespace gamelog::present
