#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gamelog::cli {

/// A command, after those that hold it. Empty for the program itself.
using CommandPath = std::vector<const Command*>;

/// "gamelog new tombola".
std::string name_of(const CommandPath& path);

/// The commands that may follow these.
std::vector<const Command*> commands_after(const CommandPath& path);
/// Null if none of those has that name or alias.
const Command* command_called(std::string_view name, const CommandPath& after);

/// Tells where the help is, after an error.
Message see_help(const CommandPath& path);

/// `--help` and `--version`.
Options help_and_version_options();

std::string help_text(const CommandPath& path);

/// The manual page, in roff.
std::string manual_page();

}  // namespace gamelog::cli
