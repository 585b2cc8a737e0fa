#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gamelog::cli {

/// A command, after those that hold it. Empty for the program itself.
using CommandPath = std::vector<const Command*>;

/// "gamelog new tombola".
std::string name_of(const CommandPath& path);

std::string help_text(const CommandPath& path);

/// The manual page, in roff.
std::string manual_page();

}  // namespace gamelog::cli
