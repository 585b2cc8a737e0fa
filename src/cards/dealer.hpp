#pragma once

#include <cstdint>
#include <string_view>

#include "cards/card.hpp"
#include "core/chance.hpp"

namespace gamelog {

class StripOdds;

/// Deals strips so that every valid strip with ascending columns is equally likely.
///
/// What a secret deals is part of the stored format: `verify` deals old games again. Test vectors pin it.
class Dealer {
 public:
  Dealer(Style style, std::string_view secret);

  /// The strip whose first card has this number. Any two numbers give independent strips.
  Strip strip(std::uint64_t first_card) const;

  /// Card `index`, from 0, of the consecutive strips that begin with card number `first_card`.
  Grid card(std::uint64_t index, std::uint64_t first_card = 1);
  NumberedCard numbered_card(std::int64_t index, std::int64_t first_card = 1);

 private:
  Style style_;
  const StripOdds* odds_;
  RandomStream stream_;
  Strip last_strip_{};
  std::uint64_t last_first_card_ = 0;
};

}  // namespace gamelog
