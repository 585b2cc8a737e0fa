#pragma once

#include "games/minigolf/state.hpp"
#include "present/on_pages.hpp"

namespace gamelog::present {

void fit_for_pages(const minigolf::State& state, Json& shown, Json& for_host);

inline std::vector<PageCard> page_cards(const minigolf::State& /*state*/) { return {}; }

}  // namespace gamelog::present
