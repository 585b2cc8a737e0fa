#include "service/catalog.hpp"

#include <array>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/rules.hpp"
#include "games/tombola/rules.hpp"
#include "service/game_of.hpp"

namespace gamelog {
namespace {

template <Rules R>
std::unique_ptr<Game> make() {
  return std::make_unique<GameOf<R>>();
}

constexpr std::string_view common_commands = "undo rename end rematch";
constexpr std::string_view card_commands = "draw join sell unsell prizes claim check print";

constexpr std::array variants{
    Variant{"tombola", "tombola", card_commands, true, make<tombola::Rules>},
    Variant{"bingo", "bingo", card_commands, true, make<tombola::Rules>},
    Variant{"bingo", "uk", card_commands, true, make<tombola::Rules>},
    Variant{"minigolf", "hits", "hit", false, make<minigolf::Rules>},
    Variant{"minigolf", "holes", "hit", false, make<minigolf::Rules>},
    Variant{"minigolf", "club", "score join withdraw", false, make<minigolf::Rules>},
};

}  // namespace

bool Variant::has_command(std::string_view command) const {
  return contains(words_of(commands), command) || contains(words_of(common_commands), command);
}

std::span<const Variant> catalog() { return variants; }

const Variant& variant_with_rules(std::string_view rules) {
  const auto* found = std::ranges::find(variants, rules, &Variant::rules);
  if (found == variants.end())
    fail(Code::damaged_log, "the rules {} are unknown; a newer gamelog may know them", quote(rules));
  return *found;
}

const Variant& variant_of_kind(const Field& kind) {
  std::vector<std::string_view> kinds;
  for (const Variant& variant : variants) {
    if (!contains(kinds, variant.kind)) kinds.push_back(variant.kind);
  }
  return *std::ranges::find(variants, kinds[kind.choice(kinds)], &Variant::kind);
}

}  // namespace gamelog
