#pragma once

#include "games/tombola/state.hpp"
#include "present/on_pages.hpp"

namespace gamelog::present {

void fit_for_pages(const tombola::State& state, Json& shown, Json& for_host);
std::vector<PageCard> page_cards(const tombola::State& state);

/// What a sale of one printed card costs, of two, and so on, for a page that cannot reach the server.
Json costs_json(const tombola::State& state);

/// For the form of prizes: `names`, and the `usual` ones of each style.
Json prize_choices();

}  // namespace gamelog::present
