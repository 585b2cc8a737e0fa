#pragma once

#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "core/money.hpp"

// Amounts as people write them. All those of a request, and of a game, are in one currency.
namespace gamelog::tombola {

/// Refuses a currency that is not the one which the game has already.
std::optional<Refusal> check_same_currency(const Currency& kept, const Currency& named);

/// What `--currency` names, if it is given.
Currency read_currency(const Field& request);

/// Sets `currency` from the amount, unless it is set. Throws if the amount names another.
Cents read_amount(std::string_view text, Currency& currency);

/// An amount as text, which JSON may also give as a number.
std::string amount_text(const Field& amount);

}  // namespace gamelog::tombola
