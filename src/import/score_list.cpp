#include "import/score_list.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/limits.hpp"

namespace gamelog {

std::optional<int> numbered(std::string_view cell, std::string_view keys) {
  cell = trim(cell.substr(0, cell.find('(')));
  if (const auto number = whole_number(cell)) return number;
  const std::string key = heading_key(cell);
  const auto digits = key.find_first_of("0123456789");
  if (digits == std::string::npos || (digits == 0 && !cell.starts_with('#'))) return std::nullopt;
  if (digits > 0 && !is_heading(key.substr(0, digits), keys)) return std::nullopt;
  return whole_number(key.substr(digits, key.find_first_not_of("0123456789", digits) - digits));
}

int ScoreList::card_of(const SheetRow& row, std::string_view name) {
  std::string cleaned;
  try {
    cleaned = clean_name(name, phrase("the player's name"));
  } catch (const Error& error) {
    if (error.code() == Code::over_limit) throw;
    sheet_.fail_at(row, error.message());
  }
  const auto [entry, is_new] = card_by_name_.emplace(fold_case(cleaned), count_of(file_.cards));
  if (is_new) file_.cards.push_back({cleaned});
  limits::golfers.enforce(file_.cards.size());
  return entry->second;
}

int ScoreList::round_in(const SheetRow& row, std::string_view cell) const {
  const int round = cell.empty() ? 1 : numbered(cell, round_headings).value_or(0);
  if (round < 1) sheet_.fail_at(row, message("{} is not a round; number the rounds from 1", quote(cell)));
  return round;
}

void ScoreList::add_score(const SheetRow& row, int card, int round, int hole, std::string_view cell) {
  WrittenCard& written = file_.cards[card];
  if (hole < 1) sheet_.fail_at(row, message("there is no hole 0; number the holes from 1"));
  limits::holes.enforce(hole);
  limits::rounds.enforce(round);
  file_.holes = std::max(file_.holes, hole);
  file_.rounds = std::max(file_.rounds, round);
  if (!filled_.emplace(card, round, hole).second) {
    sheet_.fail_at(row, message("{} has hole {} a second time; remove one, or tell them apart with a 'Round' "
                                "column or a fuller name",
                                written.name, hole));
  }
  if (is_blank(cell) || is_heading(cell, "na null none")) return;
  const auto strokes = whole_number(cell);
  // The last of these is Cyrillic.
  if (!strokes && !is_heading(cell, "x × х")) {
    sheet_.fail_at(row,
                   message("{} is not a score ({}, hole {}); write the strokes, x for a pick-up, or nothing",
                           quote(cell), written.name, hole));
  }
  written.scores.push_back({round, hole, strokes, sheet_.place_of(row)});
}

void ScoreList::add_total(const SheetRow& row, int card, std::optional<int> round, std::string_view cell) {
  if (is_blank(cell)) return;
  if (is_heading(cell, "wd dnf dns rit ritirato ritirata withdrawn")) {
    set_withdrawn(card);
  } else if (const auto total = whole_number(cell)) {
    file_.cards[card].totals.push_back({round, *total, sheet_.place_of(row)});
  } else {
    sheet_.fail_at(row, message("{} is not a total ({}); write a whole number, or nothing", quote(cell),
                                file_.cards[card].name));
  }
}

ScoreFile ScoreList::finish() {
  if (file_.cards.empty() || file_.holes == 0)
    fail(Code::bad_file, "there is no player or no hole under the headings; add them");
  return std::move(file_);
}

}  // namespace gamelog
