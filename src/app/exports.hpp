#pragma once

#include <functional>
#include <optional>
#include <string>

#include "documents/report/formats.hpp"
#include "service/service.hpp"
#include "service/sight.hpp"

namespace gamelog::app {

/// The results as far as the reader may see them, with what an audit would note.
std::string export_game(Service& service, const GameChoice& choice, ExportFormat format,
                        const Display& display, Sight sight = Sight::host);

/// The results of every game, or of `request.season`, by id: in JSON as a list, in CSV and a workbook as one
/// table of standings, and else as one document. A damaged game does not hold the others back; then this
/// returns what is lacking.
std::optional<Refusal> export_all(Service& service, const Field& request, ExportFormat format,
                                  const Display& display, const std::function<void(std::string_view)>& write,
                                  const ProgressReport& progress);

/// The accounts and the minutes of the evening that the chosen game belongs to.
std::string export_evening(Service& service, const GameChoice& choice, ExportFormat format,
                           const Display& display);

}  // namespace gamelog::app
