#pragma once

#include "service/service.hpp"

namespace gamelog {

/// Adds what has been committed to the game since it was read, without taking those moves. It adds nothing
/// while another program keeps the database locked, and holds no lock afterwards. Throws `diverged` if the
/// database no longer has the game as it was read.
void add_new_events(Service& service, History& game);

}  // namespace gamelog
