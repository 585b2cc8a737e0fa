#pragma once

#include "core/fields.hpp"
#include "games/minigolf/commands.hpp"

namespace gamelog::minigolf {

Edit read_details(const Field& request);

/// From a request, or from an entry of its roster.
ProfileChange read_profile_change(const Field& source);

}  // namespace gamelog::minigolf
