#pragma once

#include <string>

namespace gamelog {

/// This machine's IPv4 address on the room's network; empty without one.
std::string local_network_address();

}  // namespace gamelog
