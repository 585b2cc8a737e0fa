#include "import/columns.hpp"

#include "core/request.hpp"
#include "games/minigolf/details_codec.hpp"
#include "import/dates.hpp"

namespace gamelog {
namespace {

/// "Member" or "Player" may head a number or a code, so the column with the fewest digits has the names.
int likeliest_names(const std::set<int>& columns, const SheetRow& headings, Rows rows) {
  int name = -1;
  std::pair<int, int> best;
  for (const int column : columns) {
    // How many cells are words without a digit, and how many are words at all.
    std::pair<int, int> likeness;
    for (const SheetRow& row : top_of(rows)) {
      const std::string_view cell = row.cell(column);
      if (!is_word(cell) || cell == headings.cell(column)) continue;
      likeness.first += cell.find_first_of("0123456789") == std::string_view::npos ? 1 : 0;
      ++likeness.second;
    }
    if (likeness > best) name = column;
    best = std::max(best, likeness);
  }
  return name;
}

}  // namespace

Holds role_of(std::string_view heading) {
  using enum Holds;
  constexpr std::pair<Phrase, Holds> by_whole_heading[]{
      {words::name, name},         {words::first_name, first_name},
      {words::surname, surname},   {words::cards, cards},
      {words::count, cards},       {words::player_class, player_class},
      {words::team, team},         {words::club, club},
      {words::handicap, handicap}, {words::game, game},
      {words::date, date},         {words::time, time},
      {words::course, course},     {words::layout, layout},
      {words::year, year},         {words::occasion, occasion},
      {words::round, round},       {words::hole, hole},
      {words::score, score},       {words::par, par},
      {words::net, net},           {words::remark, remark},
      {words::worked_out, result}, {words::asks_if_withdrawn, withdrawal}};
  if (heading.empty() || is_digits(heading)) return unknown;
  for (const auto& [kind, role] : by_whole_heading) {
    if (is_one_of(heading, kind)) return role;
  }
  if (is_total(heading)) return total;
  if (heading == "+/-" || heading == "±") return result;
  if (mentions(heading, words::result)) return mentions(heading, words::before_play) ? other : result;
  return is_one_of(heading, words::other_numbers) || mentions(heading, words::other_facts) ? other : unknown;
}

Columns::Columns(const SheetRow& headings) {
  for (int column = 0; column < count_of(headings.cells); ++column)
    set(column, role_of(headings.cell(column)));
  has_known_heading = has_names();
}

Holds Columns::operator[](int column) const {
  return column >= 0 && column < count_of(roles_) ? roles_[column] : Holds::unknown;
}

void Columns::set(int column, Holds role) {
  if (column < 0 || is_chosen(column)) return;
  roles_.resize(std::max(count_of(roles_), column + 1), Holds::unknown);
  by_role_.at(static_cast<std::size_t>(std::exchange(roles_[column], role))).erase(column);
  by_role_.at(static_cast<std::size_t>(role)).insert(column);
}

void Columns::choose(int column, Holds role) {
  // Each further column of games parts them further, and merges none.
  if (role != Holds::game) {
    for (const int guessed : std::set(all(role))) set(guessed, Holds::other);
  }
  set(column, role);
  if (chosen_.insert(column).second && role == Holds::name) names.push_back(column);
}

void Columns::settle(const SheetRow& headings, Rows rows) {
  if (of(Holds::team) < 0) set(of(Holds::club), Holds::team);
  if (!names.empty()) return;
  const int name = likeliest_names(all(Holds::name), headings, rows);
  const int first = of(Holds::first_name);
  const int last = of(Holds::surname);
  const auto has_first_name = [&](const SheetRow& row) {
    return row.cell(name).find(row.cell(first)) != std::string_view::npos;
  };
  if (first >= 0 && last < 0 && is_one_of(headings.cell(name), words::surname_beside_a_first_name) &&
      !std::ranges::all_of(rows, has_first_name)) {
    names = {first, name};
  } else {
    names = {first >= 0 && (last >= 0 || name < 0) ? first : name, last};
  }
  std::erase(names, -1);
  if (names.empty() && has_names()) names = {of(Holds::name)};
  for (const int column : std::set(all(Holds::name))) set(column, Holds::other);
  for (const int column : names) set(column, Holds::name);
}

void Columns::find_names(Rows rows) {
  are_names_guessed = true;
  const auto may_hold_names = [&](int column) {
    return !is_chosen(column) &&
           !contains(std::array{Holds::total, Holds::net, Holds::result, Holds::score, Holds::course,
                                Holds::layout, Holds::player_class, Holds::date, Holds::year, Holds::other},
                     (*this)[column]);
  };
  for (const SheetRow& row : rows) {
    for (int column = 0; row.filled_cells() > 1 && column < count_of(row.cells); ++column) {
      const std::string_view cell = row.cell(column);
      if (may_hold_names(column) && is_word(cell) && !read_date(cell).is_a_date()) return set_name(column);
    }
  }
  if (may_hold_names(0)) set_name(0);
}

void Columns::set_name(int column) {
  set(column, Holds::name);
  names = {column};
}

std::string Columns::name_in(const SheetRow& row) const {
  std::string name;
  for (const int column : names)
    name.append(name.empty() || row.cell(column).empty() ? "" : " ").append(row.cell(column));
  return name;
}

std::string name_from_cell(std::string_view text) {
  constexpr std::array<std::string_view, 5> formula_errors{"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!"};
  if (contains(formula_errors, text))
    fail(Code::bad_file, "{} is a formula's error, and no name; correct the formula", quote(text));
  return clean_name(text, phrase("the player's name"));
}

std::string profile_text(Holds role, std::string_view cell) {
  if (is_blank(cell) && !is_number(cell)) return {};
  const std::string_view sign = cell.starts_with('-') ? "-" : "";
  const auto strokes = role == Holds::handicap ? whole_number(cell.substr(sign.size())) : std::nullopt;
  std::string text = strokes ? fmt::format("{}{}", sign, *strokes) : std::string(cell);
  minigolf::read_profile_change(Request().set(name_in(column_role_names, role), text).field());
  return text;
}

}  // namespace gamelog
