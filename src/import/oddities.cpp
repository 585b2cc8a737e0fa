#include "import/oddities.hpp"

#include <algorithm>

#include "core/letters.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

using namespace std::string_view_literals;

bool is_ascii(char32_t character) { return character < 0x80; }
bool is_cyrillic(char32_t character) { return character >= 0x400 && character < 0x500; }

/// Those that the old encodings have, but names do not, count as symbols.
bool is_letter(char32_t character) {
  return case_of(character) != LetterCase::none && !contains(U"ƒµÿŸπΩıﬁﬂ"sv, character);
}

/// A character with its neighbours, which are spaces at the ends of the text.
struct Surroundings {
  char32_t before;
  char32_t own;
  char32_t after;
};

bool is_in_its_place(const Surroundings& at, bool quote_is_open) {
  const bool ends_a_word = is_letter(at.before);
  const bool starts_a_word = is_letter(at.after);
  if (contains(U"’´°ºª·\u00A0"sv, at.own)) return true;
  if (ends_a_word && contains(U"–—‘"sv, at.own) && case_of(at.after) == LetterCase::upper) return true;
  if (ends_a_word && starts_a_word) return false;
  if (starts_a_word) return contains(U"‘“„«¿¡•–—€§½×…№"sv, at.own);
  if (!ends_a_word) return at.own < 0x2500;
  // After a consonant, these dots are the "à" of DOS.
  if (at.own == U'…') return contains(U"aeiou"sv, at.before);
  return contains(U"®™©€†¹²"sv, at.own) || (quote_is_open && contains(U"”“»"sv, at.own));
}

/// Whether an apostrophe between two small letters is one that English, French or Italian would write.
bool is_usual_apostrophe(std::u32string_view before, std::u32string_view after) {
  const auto letters = std::ranges::find_if_not(after, is_letter) - after.begin();
  const bool starts_the_word = before.size() < 2 || !is_letter(before[before.size() - 2]);
  return starts_the_word || before.ends_with(U"ll") || before.ends_with(U"un") ||
         (letters == 1 && contains(U"st"sv, after.front()));
}

/// For a run of letters and of any characters beyond ASCII.
Oddities oddities_of_word(std::u32string_view word) {
  const auto cyrillic = std::ranges::count_if(word, is_cyrillic);
  const auto ascii = std::ranges::count_if(word, is_ascii);
  if (cyrillic > 0)
    return ascii == 0 ? Oddities() : ascii >= cyrillic ? Oddities{.garbled = 1} : Oddities{.stray = 1};
  const bool has_run = !std::ranges::search_n(word, 4, false, {}, is_ascii).empty();
  const bool is_accents_alone = ascii == 0 && word.size() > 1 && std::ranges::count_if(word, is_letter) > 1;
  const bool is_a_rule = std::ranges::count(word, word.front()) == std::ssize(word);
  return {.garbled = (has_run || is_accents_alone) && !is_a_rule ? 1 : 0};
}

}  // namespace

Oddities& Oddities::operator+=(const Oddities& more) {
  return *this = {garbled + more.garbled, stray + more.stray, doubtful + more.doubtful};
}

Oddities oddities_in(std::string_view text) {
  const std::u32string padded = U' ' + code_points(text) + U' ';
  const std::u32string_view all = padded;
  Oddities found;
  bool quote_is_open = false;
  std::size_t word_start = 1;
  for (std::size_t at = 1; at < all.size(); ++at) {
    if (is_ascii(all[at]) && !is_letter(all[at])) {
      if (at > word_start) found += oddities_of_word(all.substr(word_start, at - word_start));
      word_start = at + 1;
    }
    if (is_ascii(all[at])) continue;
    const Surroundings here{all[at - 1], all[at], all[at + 1]};
    const bool follows_small_letter = case_of(here.before) == LetterCase::lower;
    // "DÕAmico" has the apostrophe of Mac Roman.
    const bool parts_two_words = is_letter(here.before) && case_of(here.after) == LetterCase::upper &&
                                 case_of(all[at + 2]) == LetterCase::lower;
    const bool is_stray = is_letter(here.own) ? (follows_small_letter || parts_two_words) &&
                                                    case_of(here.own) == LetterCase::upper
                                              : !is_in_its_place(here, quote_is_open);
    const bool splits_small_letters =
        here.own == U'’' && follows_small_letter && case_of(here.after) == LetterCase::lower;
    found.stray += is_stray ? 1 : 0;
    found.doubtful +=
        splits_small_letters && !is_usual_apostrophe(all.substr(0, at), all.substr(at + 1)) ? 1 : 0;
    quote_is_open = quote_is_open || (contains(U"“„«"sv, here.own) && !is_letter(here.before));
  }
  return found;
}

}  // namespace gamelog
