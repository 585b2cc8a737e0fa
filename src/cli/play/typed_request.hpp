#pragma once

#include <string_view>

#include "core/request.hpp"

namespace gamelog::cli {

/// The move that `gamelog COMMAND` would make of what was typed after it: cards, and then options. An
/// option's value runs up to the next option, so it needs no quotes.
Request typed_request(std::string_view command, std::string_view typed);

}  // namespace gamelog::cli
