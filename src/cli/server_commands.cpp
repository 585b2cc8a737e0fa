#include "cli/command.hpp"
namespace gamelog::cli {
std::vector<Command> server_commands() { return {}; }
}  // namespace gamelog::cli
