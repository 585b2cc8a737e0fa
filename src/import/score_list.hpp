#pragma once

#include <map>
#include <set>
#include <tuple>

#include "import/score_file.hpp"
#include "import/sheet.hpp"

namespace gamelog {

/// Collects what the rows of a scorecard say, whatever its shape, and refuses what they say twice.
class ScoreList {
 public:
  explicit ScoreList(const Sheet& sheet) : sheet_(sheet) {}

  /// The index of the player's card, which is added if the name is new.
  int card_of(const SheetRow& row, std::string_view name);
  void add_score(const SheetRow& row, int card, int round, int hole, std::string_view cell);
  void add_total(const SheetRow& row, int card, std::optional<int> round, std::string_view cell);
  void set_withdrawn(int card) { file_.cards[card].withdrawn = true; }

  /// The round that a cell names, as "2" or "R2"; 1 if it is empty.
  int round_in(const SheetRow& row, std::string_view cell) const;

  ScoreFile finish();

 private:
  const Sheet& sheet_;
  ScoreFile file_;
  std::map<std::string, int> card_by_name_;
  std::set<std::tuple<int, int, int>> filled_;
};

inline constexpr std::string_view hole_headings = "hole holeno holenumber h buca pista hoyo bahn trou лунка";
inline constexpr std::string_view round_headings = "round r giro turno manche ronda runde раунд круг";

/// The number in "3", "H3" or "Hole 3 (windmill)", where `keys` are the words that may stand before it.
std::optional<int> numbered(std::string_view cell, std::string_view keys);

}  // namespace gamelog
