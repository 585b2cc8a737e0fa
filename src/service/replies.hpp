#pragma once

#include <span>
#include <string>
#include <string_view>

#include "service/service.hpp"

// The JSON that the command line and the server both answer with.
namespace gamelog {

/// An event as `log --json`, a dump and the event stream give it. Its stored data is passed on unparsed.
std::string event_text(const StoredEvent& event);
std::string log_text(std::span<const StoredEvent> events);

Json reply_json(const Reply& reply);
Json list_json(std::span<const GameSummary> games);

}  // namespace gamelog
