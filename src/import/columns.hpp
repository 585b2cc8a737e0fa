#pragma once

#include <array>
#include <map>
#include <set>

#include "import/cells.hpp"

namespace gamelog {

/// A column's role. A person can give those up to `ignored`.
enum class Holds : std::uint8_t {
  name,
  cards,
  date,
  course,
  game,
  round,
  total,
  player_class,
  team,
  handicap,
  ignored,
  first_name,
  surname,
  club,
  layout,
  time,
  year,
  occasion,
  hole,
  score,
  par,
  net,
  withdrawal,
  result,
  remark,
  /// It is known to be of no use.
  other,
  unknown,
};

/// As the options and a preview call them.
inline constexpr std::array<std::string_view, 27> column_role_names{
    "name",     "cards",  "date", "course", "game",   "round",  "total",  "class",  "team",
    "handicap", "ignore", "name", "name",   "team",   "layout", "time",   "game",   "game",
    "hole",     "score",  "par",  "net",    "status", "status", "status", "ignore", "ignore"};
inline constexpr std::array profile_roles{Holds::player_class, Holds::team, Holds::handicap};

/// What a column or a row holds, to judge by its heading.
Holds role_of(std::string_view heading);

class Columns {
 public:
  Columns() = default;
  explicit Columns(const SheetRow& headings);

  Holds operator[](int column) const;
  /// The first with that role; -1 if there is none.
  int of(Holds role) const { return all(role).empty() ? -1 : *all(role).begin(); }
  const std::set<int>& all(Holds role) const { return by_role_.at(static_cast<std::size_t>(role)); }
  void set(int column, Holds role);

  /// The person's word, which no guess overrules.
  void choose(int column, Holds role);
  bool is_chosen(int column) const { return chosen_.contains(column); }

  bool has_names() const {
    return std::max({of(Holds::name), of(Holds::first_name), of(Holds::surname)}) >= 0;
  }
  /// Decides which columns make up a name, and whether a club counts as the team.
  void settle(const SheetRow& headings, Rows rows);
  /// Under a heading that is unknown, the names are the first words that are no date.
  void find_names(Rows rows);
  void set_name(int column);
  std::string name_in(const SheetRow& row) const;

  /// The columns of a name, in its order.
  std::vector<int> names;
  /// A heading says where the names are, or the person has named one.
  bool has_known_heading = false;
  bool are_names_guessed = false;

 private:
  std::vector<Holds> roles_;
  std::array<std::set<int>, column_role_names.size()> by_role_;
  std::set<int> chosen_;
};

/// A name as it is stored. Throws unless the text can be one.
std::string name_from_cell(std::string_view text);

/// "class", "team" and "handicap", as a request calls them, each with its text.
using WrittenProfile = std::map<std::string_view, std::string>;

/// Empty for a mark such as a dash. A handicap loses the ".0" that a spreadsheet may give it.
/// Throws unless a match can take it.
std::string profile_text(Holds role, std::string_view cell);

}  // namespace gamelog
