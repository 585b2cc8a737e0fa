#pragma once

#include <string>

#include "core/json_writer.hpp"

namespace gamelog::server {

/// `{"url","size","path"}`: the code's side in modules, and its dark ones as an SVG path.
JsonText qr_json(const std::string& url);

/// The code in half blocks, black on white whatever the terminal's colours if `colour` is set.
std::string qr_text(const std::string& url, bool colour);

}  // namespace gamelog::server
