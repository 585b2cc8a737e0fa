#pragma once

#include <string>

#include "core/json.hpp"

namespace gamelog::server {

/// `{"url","size","path"}`: the code's side in modules, and its dark ones as an SVG path.
Json qr_json(const std::string& url);

}  // namespace gamelog::server
