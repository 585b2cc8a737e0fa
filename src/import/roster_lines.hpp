#pragma once

#include <cstdint>

#include "import/sheet.hpp"

// Tells a name from the other lines of a roster. No single word decides, since people are called Natale too.
namespace gamelog {

enum class FirstLine : std::uint8_t { name, title, name_or_title };

FirstLine kind_of_first_line(const SheetRow& row);

/// "Updated 12 December" or "Signed: M.", but not "Mario Rossi 2".
bool is_closing_note(const SheetRow& row);

}  // namespace gamelog
