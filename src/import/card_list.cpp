#include "import/card_list.hpp"

#include "cards/limits.hpp"

namespace gamelog {
namespace {

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

/// The label in "12", "Card 12", "Cartella n. A-12" or "Card 12 · strip 2".
std::string label_in(std::string_view heading) {
  const std::string spaced = replace_all(replace_all(heading.substr(0, 1000), "°", " "), "n.", "n ");
  const std::vector<std::string_view> parts = words_of(spaced, " \t:#,;");
  if (parts.size() == 1 && is_digits(parts[0])) return std::string(parts[0]);
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const bool numbers_a_strip = at > 1 && is_one_of(parts[at - 2], words::strip);
    if (is_one_of(parts[at - 1], words::label) && has_digit(parts[at]) && !numbers_a_strip)
      return std::string(parts[at]);
  }
  return {};
}

}  // namespace

bool heads_labels(std::string_view heading) {
  return mentions(heading, words::label) && !mentions(heading, words::strip);
}

void fail_cards_without_rows(int line) {
  fail(
      Code::bad_file,
      "line {}: each card is 15 numbers without rows, so nothing says which five make a row; write a card as "
      "three lines of five numbers, or as 27 cells with its blanks",
      line);
}

std::optional<int> card_cell(std::string_view text) {
  if (const auto number = whole_number(text)) return number;
  if (is_blank(text) || text == "x" || text == "X" || text == "-1") return 0;
  if (text.starts_with('-') && is_digits(text.substr(1))) return -1;
  return std::nullopt;
}

void CardList::refuse_label_without_card() const {
  if (next_label_.empty()) return;
  fail(Code::bad_file, "line {}: card {} has no numbers under it; add them, or remove the line",
       label_row_->line, quote(next_label_));
}

void CardList::add_heading(const SheetRow& row) {
  next_title_ = &row;
  if (const std::string label = label_in(row.text()); !label.empty()) {
    // Above the first card, a lone number may as well be the year.
    if (!cards_.empty()) refuse_label_without_card();
    next_label_ = label;
    label_row_ = &row;
  }
}

void CardList::add_card(RawGrid rows, int line, std::string_view label) {
  limits::cards.enforce(cards_.size() + 1);
  if (!next_label_.empty() && (label.empty() || label == next_label_)) sheet_.take_row(*label_row_);
  cards_.push_back({{label.empty() ? next_label_ : std::string(label), std::move(rows)}, line, next_title_});
  next_label_.clear();
  next_title_ = nullptr;
}

bool CardList::is_next_strip(std::string_view strip) {
  if (cards_.empty()) first_strip_ = whole_number(strip);
  return first_strip_ && whole_number(strip) == *first_strip_ + (count_of(cards_) / cards_a_strip);
}

void CardList::add_flat_card(const std::vector<int>& cells, int line, std::string_view label) {
  RawGrid rows;
  const std::ptrdiff_t width = count_of(cells) == cells_a_card ? card_columns : std::ssize(cells);
  for (auto row = cells.begin(); row != cells.end(); row += width) rows.emplace_back(row, row + width);
  add_card(std::move(rows), line, label);
}

/// Where each card has a title of its own, such as "A-17" or "Rossa 17", that is its label.
void CardList::label_by_titles() {
  std::set<std::string> titles;
  for (const Found& found : cards_) titles.insert(found.title != nullptr ? found.title->text() : "");
  if (cards_.size() < 2 || titles.size() < cards_.size() || titles.contains("")) return;
  for (Found& found : cards_) {
    if (!found.card.label.empty()) continue;
    found.card.label = found.title->text();
    sheet_.take_row(*found.title);
  }
}

std::vector<RawCard> CardList::finish() {
  if (cards_.empty()) {
    fail(Code::bad_file,
         message("there is no card in it; write each as three rows of 9 cells or one row of 27") +
             tip("{} writes such files", CommandName{"cards"}));
  }
  const auto lacks_rows = [](const Found& found) {
    const RawGrid& rows = found.card.rows;
    return rows.size() == 1 && count_of(rows.front()) == numbers_a_card && !contains(rows.front(), 0);
  };
  if (std::ranges::all_of(cards_, lacks_rows)) fail_cards_without_rows(cards_.front().line);
  refuse_label_without_card();
  label_by_titles();
  const bool labelled =
      std::ranges::any_of(cards_, [](const Found& found) { return !found.card.label.empty(); });
  std::vector<RawCard> cards;
  for (auto& [card, line, title] : cards_) {
    if (labelled && card.label.empty())
      fail(Code::bad_file, "line {}: this card has no label, but others do; give it one", line);
    const auto number = whole_number(card.label);
    if (!labelled || (number && !is_digits(card.label)))
      card.label = std::to_string(number.value_or(count_of(cards) + 1));
    naming_place({line}, [&label = card.label] { label = clean_label(label); });
    cards.push_back(std::move(card));
  }
  return cards;
}

}  // namespace gamelog
