#pragma once

#include <string>

#include "games/tombola/accounts.hpp"
#include "present/export.hpp"
#include "service/evening.hpp"

// An evening of tombola or bingo, with its accounts.
namespace gamelog::present {

tombola::Accounts accounts_of(const Evening& evening);
Json seller_json(const tombola::SellerAccount& seller);

/// Of the evening that the chosen game belongs to.
std::string export_evening(Service& service, const GameChoice& game, ExportFormat format,
                           const Display& display);

/// The document that a committee signs, but for the notes of `verify`.
Report minutes_of(const Evening& evening, const tombola::Accounts& accounts, const Display& display);

}  // namespace gamelog::present
