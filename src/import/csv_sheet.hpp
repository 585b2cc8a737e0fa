#pragma once

#include "import/sheet.hpp"

namespace gamelog {

/// Finds the separator of decoded text, and reads it as CSV.
Sheet read_csv(std::string_view text);

}  // namespace gamelog
