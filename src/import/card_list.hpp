#pragma once

#include "cards/check.hpp"
#include "import/file_reader.hpp"

namespace gamelog {

/// Collects the cards of a file, and works out their labels from the lines between them.
class CardList {
 public:
  explicit CardList(Sheet& sheet) : sheet_(sheet) {}

  /// A line of text before the next card: its label, as in "Cartella 12", or just a title.
  void add_heading(const SheetRow& row);
  void add_card(RawGrid rows, int line, std::string_view label = {});
  /// Cuts 27 cells into three rows; any other number stays one row, and so has the wrong shape.
  void add_flat_card(const std::vector<int>& cells, int line, std::string_view label = {});

  /// Whether that is the strip of the next card, with six cards to each from the first one on. It then says
  /// nothing that the order of the cards does not.
  bool is_next_strip(std::string_view strip);

  std::vector<RawCard> finish();

 private:
  struct Found {
    RawCard card;
    int line;
    /// The line of text before it, if there is one.
    const SheetRow* title;
  };

  void refuse_label_without_card() const;
  void label_by_titles();

  Sheet& sheet_;
  std::vector<Found> cards_;
  std::string next_label_;
  const SheetRow* label_row_ = nullptr;
  const SheetRow* next_title_ = nullptr;
  std::optional<int> first_strip_;
};

/// "Card", "Serial no" or "ticket_id", but not "Strip no".
bool heads_labels(std::string_view heading);

[[noreturn]] void fail_cards_without_rows(int line);

/// A card's cell: 0 for a blank, and nothing for what is neither a blank nor a number.
std::optional<int> card_cell(std::string_view text);

/// Finds the cards in a sheet, whatever margins, labels and titles surround them.
void read_card_sheet(Sheet& sheet, CardList& cards);
/// Cuts the sheet anew if its cards stand side by side, so that each is under the one before.
void put_under_each_other(Sheet& sheet);

}  // namespace gamelog
