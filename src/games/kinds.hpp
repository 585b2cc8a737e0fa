#pragma once

#include "games/minigolf/rules.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog {

/// The one list of the kinds' rules.
template <template <class...> class Template>
using WithAllRules = Template<tombola::Rules, minigolf::Rules>;

}  // namespace gamelog
