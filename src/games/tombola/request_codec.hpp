#pragma once

#include "core/fields.hpp"
#include "games/tombola/commands.hpp"

namespace gamelog::tombola {

std::optional<std::string> read_optional_name(const Field& field);
std::optional<std::string> read_seller(const Field& field);
LadderChange read_ladder_change(const Field& request, Currency& currency);
std::optional<Jackpot> read_jackpot(const Field& request, Currency& currency);
/// Empty if the request names none.
Prices read_prices(const Field& request, Currency& currency);

Command read_draw(const Field& request);
Command read_join(const Field& request);
Command read_sell(const Field& request);
Command read_unsell(const Field& request);
Command read_prizes(const Field& request);
Command read_claim(const Field& request);
Command read_disqualify(const Field& request);

}  // namespace gamelog::tombola
