#pragma once

#include <string>

#include "documents/report/report.hpp"
#include "games/tombola/accounts.hpp"
#include "service/evening.hpp"

// An evening of tombola or bingo, with its accounts.
namespace gamelog::present {

tombola::Accounts accounts_of(const Evening& evening);
Json seller_json(const tombola::SellerAccount& seller);

Json evening_json(const Evening& evening, const tombola::Accounts& accounts);
Table evening_table(const Evening& evening, const tombola::Accounts& accounts);

/// The document that a committee signs, but for the notes of `verify`.
Report minutes_of(const Evening& evening, const tombola::Accounts& accounts, const Display& display);

}  // namespace gamelog::present
