#pragma once

#include "core/fields.hpp"
#include "games/minigolf/commands.hpp"

namespace gamelog::minigolf {

Command read_hit(const Field& request);
Command read_score(const Field& request);
Command read_join(const Field& request);
Command read_withdraw(const Field& request);
Command read_edit(const Field& request);
Command read_profile(const Field& request);
Command read_playoff(const Field& request);

}  // namespace gamelog::minigolf
