#pragma once

#include <span>
#include <string>
#include <string_view>

#include "service/service.hpp"

// The JSON that the command line and the server both answer with.
namespace gamelog {

/// An event as `log --json` and the event stream give it.
JsonText event_json(const StoredEvent& event);

JsonText log_json(std::span<const StoredEvent> events);
JsonObject reply_json(const Reply& reply);
JsonText list_json(std::span<const GameSummary> games);

}  // namespace gamelog
