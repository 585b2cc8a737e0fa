#include "games/tombola/ladder.hpp"

#include <algorithm>
#include <numeric>

#include "core/util.hpp"
#include "games/tombola/limits.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

struct PrizeKind {
  Phrase label;
  Pattern pattern;
};

constexpr std::array<PrizeKind, prize_names.size()> prize_kinds{{
    {phrase("ambo"), {1, 2}},
    {phrase("terna"), {1, 3}},
    {phrase("quaterna"), {1, 4}},
    {phrase("cinquina"), {1, numbers_a_row}},
    {phrase("line"), {1, numbers_a_row}},
    {phrase("decina"), {2, numbers_a_row}},
    {phrase("two lines"), {2, numbers_a_row}},
    {phrase("tombola"), whole_card},
    {phrase("bingo"), whole_card},
    {phrase("full house"), whole_card},
    {phrase("tombolino"), whole_card},
}};

/// A style's usual prizes, with the shares that a pot alone gives them.
std::vector<Prize> usual_prizes(Style style) {
  using enum PrizeName;
  const auto with = [](PrizeName name, int percent) { return Prize{.name = name, .share = percent * 100}; };
  if (style == Style::bingo) return {with(line, 20), with(bingo, 80)};
  if (style == Style::uk) return {with(line, 15), with(two_lines, 25), with(full_house, 60)};
  return {with(ambo, 5), with(terna, 10), with(quaterna, 20), with(cinquina, 25), with(tombola, 40)};
}

void drop_share(Prize& prize) {
  if (prize.share) prize = {.name = prize.name, .goods = prize.goods};
}

void give_usual_shares(std::vector<Prize>& prizes) {
  for (const Style style : {Style::tombola, Style::bingo, Style::uk}) {
    const std::vector<Prize> usual = usual_prizes(style);
    if (std::ranges::equal(prizes, usual, {}, &Prize::name, &Prize::name)) prizes = usual;
  }
}

}  // namespace

std::string_view name_of(PrizeName prize) { return name_in(prize_names, prize); }

Phrase label_of(PrizeName prize) { return prize_kinds.at(static_cast<std::size_t>(prize)).label; }

Pattern pattern_of(PrizeName prize) { return prize_kinds.at(static_cast<std::size_t>(prize)).pattern; }

Ladder default_ladder(Style style) {
  Ladder ladder{.prizes = usual_prizes(style)};
  for (Prize& prize : ladder.prizes) prize.share.reset();
  return ladder;
}

LadderChange change_to(const Ladder& ladder) {
  if (ladder.pot_share) return {.prizes = ladder.prizes, .pot_share = ladder.pot_share};
  return {.prizes = ladder.prizes, .pot = ladder.pot.value_or(0)};
}

Result<Ladder> changed_ladder(const Ladder& ladder, const LadderChange& change, Cents takings) {
  Ladder next = change.names_pot() ? Ladder{ladder.prizes, change.pot, change.pot_share} : ladder;
  if (change.prizes) next.prizes = *change.prizes;
  if (limits::prizes.passed_by(next.prizes.size())) return limits::prizes.refusal();
  if (next.pot == 0) next.pot.reset();
  if (change.pot == 0 && !change.prizes) std::ranges::for_each(next.prizes, drop_share);
  if (next.pot_share) next.pot = takings * *next.pot_share / whole_share;
  const bool valued = std::ranges::any_of(next.prizes, &Prize::has_value);
  if (next.pot && !valued) give_usual_shares(next.prizes);

  std::vector<BasisPoints> shares;
  for (const Prize& prize : next.prizes) {
    if (prize.share) shares.push_back(*prize.share);
  }
  if (shares.empty()) {
    // Prizes with values of their own take the place of an earlier pot.
    if (!next.pot || (valued && !change.names_pot())) return Ladder{next.prizes};
    return refuse(Code::bad_value,
                  "a pot needs shares with these prizes; give each its share with {}, like cinquina=30% and "
                  "tombola=70%",
                  options::prize);
  }
  if (const int total = std::accumulate(shares.begin(), shares.end(), 0); total != whole_share) {
    return refuse(Code::bad_value, "the shares add up to {}; make them add up to 100%", format_share(total));
  }
  const std::vector<Cents> amounts = split_by_shares(next.pot.value_or(0), shares);
  auto amount = amounts.begin();
  for (Prize& prize : next.prizes) {
    if (prize.share) prize.amount = next.pot ? std::optional(*amount++) : std::nullopt;
  }
  return next;
}

int deciding_step(const Ladder& ladder) {
  const auto found = std::ranges::find_if(
      ladder.prizes, [](const Prize& prize) { return pattern_of(prize.name) == whole_card; });
  return std::min(static_cast<int>(found - ladder.prizes.begin()) + 1, count_of(ladder.prizes));
}

}  // namespace gamelog::tombola
