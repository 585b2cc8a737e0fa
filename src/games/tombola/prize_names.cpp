#include "games/tombola/prize_names.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog::tombola {
namespace {

Pattern any_of(std::initializer_list<std::string_view> shapes) {
  Pattern pattern;
  for (const std::string_view shape : shapes) pattern.add(shape_written(shape).value());
  return pattern;
}

std::vector<BuiltInPrize> all_built_in() {
  const Pattern one_row = any_row(numbers_a_row);
  const Pattern two_rows = any_of({"11111/11111/00000", "11111/00000/11111", "00000/11111/11111"});
  const Pattern whole_card = any_of({"11111/11111/11111"});
  return {
      {"ambo", phrase("ambo"), any_row(2)},
      {"terna", phrase("terna"), any_row(3)},
      {"quaterna", phrase("quaterna"), any_row(4)},
      {"cinquina", phrase("cinquina"), one_row},
      {"line", phrase("line"), one_row},
      {"decina", phrase("decina"), two_rows},
      {"two_lines", phrase("two lines"), two_rows},
      {"tombola", phrase("tombola"), whole_card},
      {"bingo", phrase("bingo"), whole_card},
      {"full_house", phrase("full house"), whole_card},
      {"tombolino", phrase("tombolino"), whole_card},
      {"early_five", phrase("early five"), any_of({"11111/11111/11111:5"})},
      {"top_line", phrase("top line"), any_of({"11111/00000/00000"})},
      {"middle_line", phrase("middle line"), any_of({"00000/11111/00000"})},
      {"bottom_line", phrase("bottom line"), any_of({"00000/00000/11111"})},
      {"corners", phrase("corners"), any_of({"10001/00000/10001"})},
      {"star", phrase("star"), any_of({"10001/00100/10001"})},
      {"quine", phrase("quine"), one_row},
      {"double_quine", phrase("double quine"), two_rows},
      {"carton_plein", phrase("carton plein"), whole_card},
      {"linea", phrase("línea"), one_row},
  };
}

}  // namespace

std::span<const BuiltInPrize> built_in_prizes() {
  static const std::vector<BuiltInPrize> prizes = all_built_in();
  return prizes;
}

const BuiltInPrize* built_in_prize(std::string_view name) {
  const auto prizes = built_in_prizes();
  const auto found = std::ranges::find(prizes, name, &BuiltInPrize::name);
  return found == prizes.end() ? nullptr : &*found;
}

std::string prize_key(std::string_view typed) {
  const std::string key = join(words_of(loosely(typed), " -_"), "_");
  if (key == "terno") return "terna";
  return key == "línea" ? "linea" : key;
}

Argument label_of(std::string_view name) {
  const BuiltInPrize* prize = built_in_prize(name);
  return prize == nullptr ? Argument(replace_all(name, "_", " ")) : prize->label;
}

}  // namespace gamelog::tombola
