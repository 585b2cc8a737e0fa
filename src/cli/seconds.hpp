#pragma once

#include <chrono>
#include <string_view>

namespace gamelog::cli {

using Seconds = std::chrono::duration<double>;

/// Reads a pause of up to an hour, like "5" or "0,5". A refusal calls it `name`.
Seconds parse_seconds(std::string_view typed, std::string_view name);

}  // namespace gamelog::cli
