#include "games/minigolf/look_alikes.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "core/text.hpp"

namespace gamelog::minigolf {
namespace {

constexpr std::size_t most_slips = 2;

struct Known {
  Known(const std::string& written, const std::string& key) : name(written), letters(code_points(key)) {
    for (const std::string_view word : words_of(key, " ,")) words.emplace(word);
    for (const char32_t letter : letters) {
      alphabet.set(letter % alphabet.size());
      if (letter >= '0' && letter <= '9') digits += letter;
    }
  }

  /// More is better known.
  auto fame() const {
    return std::tuple(!is_new, matches.size(), -static_cast<std::ptrdiff_t>(*matches.begin()));
  }

  std::string name;
  std::u32string letters;
  std::multiset<std::string> words{};
  /// "Player 1" is no slip for "Player 2".
  std::u32string digits{};
  /// Roughly which letters it has. Most pairs of names differ in too many to be compared at all.
  std::bitset<64> alphabet{};
  std::set<std::size_t> matches{};
  bool is_new = true;
};

/// How many letters must be added, dropped or replaced.
std::size_t slips_between(const std::u32string& first, const std::u32string& second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = std::exchange(diagonal, row[at]) + (letter == second[at - 1] ? 0 : 1);
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

bool are_alike(const Known& first, const Known& second) {
  if ((first.alphabet ^ second.alphabet).count() > 2 * most_slips || first.digits != second.digits)
    return false;
  if (first.words == second.words) return true;
  // Two letters make Tom of Bob.
  const std::size_t slips = slips_between(first.letters, second.letters);
  return slips <= most_slips && 2 * slips < std::max(first.letters.size(), second.letters.size());
}

}  // namespace

std::vector<LookAlike> look_alikes(const std::vector<Lineup>& season) {
  std::map<std::string, Known> known;
  for (std::size_t match = 0; match < season.size(); ++match) {
    for (const std::string& name : season[match].players) {
      const std::string key = loosely(name);
      Known& player = known.try_emplace(key, name, key).first->second;
      player.matches.insert(match);
      player.is_new = player.is_new && season[match].is_new;
    }
  }
  std::vector<LookAlike> found;
  for (const auto& [key, player] : known) {
    if (!player.is_new) continue;
    const Known* likeliest = &player;
    for (const auto& [other_key, other] : known) {
      const auto has_met = [&matches = other.matches](std::size_t match) { return matches.contains(match); };
      if (other.fame() > likeliest->fame() && are_alike(player, other) &&
          std::ranges::none_of(player.matches, has_met))
        likeliest = &other;
    }
    if (likeliest != &player) found.push_back({player.name, likeliest->name});
  }
  return found;
}

}  // namespace gamelog::minigolf
