#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.hpp"
#include "core/error.hpp"
#include "core/money.hpp"
#include "games/tombola/prize_names.hpp"

namespace gamelog::tombola {

struct Prize {
  /// Built in, or that of one of the ladder's own patterns.
  std::string name{};
  /// A fixed amount, or what the share comes to once there is a pot.
  std::optional<Cents> amount{};
  std::optional<BasisPoints> share{};
  std::optional<std::string> goods{};

  bool has_value() const { return amount || share || goods; }
  bool operator==(const Prize&) const = default;
};

struct NamedPattern {
  std::string name{};
  Pattern pattern{};

  bool operator==(const NamedPattern&) const = default;
};

/// It is added if none has that name.
Pattern& pattern_called(const std::string& name, std::vector<NamedPattern>& patterns);

enum class PrizeOrder : std::uint8_t { ladder, any };
inline constexpr std::array<std::string_view, 2> prize_order_names{"ladder", "any"};

/// A game's list of prizes. A prize's place in it, from 1, is its step.
struct Ladder {
  std::vector<Prize> prizes{};
  /// A fixed amount, or what the share of the takings comes to.
  std::optional<Cents> pot{};
  std::optional<BasisPoints> pot_share{};
  PrizeOrder order = PrizeOrder::ladder;
  /// The host's own, whether or not a prize uses them.
  std::vector<NamedPattern> patterns{};

  int steps() const { return static_cast<int>(prizes.size()); }
  const Prize& at(int step) const { return prizes.at(step - 1); }
  const Pattern& pattern_at(int step) const;
  /// The stored name of the prize that is so called, whether or not it is listed.
  Result<std::string> name_of(std::string_view typed) const;
  /// Null for a name that is neither built in nor the ladder's own.
  const Pattern* pattern_named(std::string_view name) const;
  bool operator==(const Ladder&) const = default;
};

/// What is not named stays as it was.
struct LadderChange {
  std::optional<std::vector<Prize>> prizes{};
  /// 0 takes the pot away, and with it the shares of the prizes that are kept.
  std::optional<Cents> pot{};
  std::optional<BasisPoints> pot_share{};
  std::optional<PrizeOrder> order{};
  /// Each is added, or takes the place of the one with its name.
  std::vector<NamedPattern> patterns{};

  bool names_pot() const { return pot || pot_share; }
};

Ladder default_ladder(Style style);

/// The change that turns any ladder into this one.
LadderChange change_to(const Ladder& ladder);

/// The changed ladder, with each share worked out to the cent.
Result<Ladder> changed_ladder(const Ladder& ladder, const LadderChange& change, Cents takings);

/// The step that must be settled before this one opens; 0 if it is open from the start.
int step_before(const Ladder& ladder, int step);

/// The first prize for all 15 numbers, if there is one.
std::optional<int> whole_card_step(const Ladder& ladder);

/// The step whose winners win the game: that one, or else the last.
int deciding_step(const Ladder& ladder);

}  // namespace gamelog::tombola
