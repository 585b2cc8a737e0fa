#include "import/player_columns.hpp"

#include <algorithm>

#include "core/request.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details_codec.hpp"
#include "import/cells.hpp"

namespace gamelog {
namespace {

constexpr std::string_view name_headings =
    "name names player players playername fullname participant participants member golfer nome nomi "
    "giocatore giocatori nominativo partecipante partecipanti nomecognome nomeecognome cognomeenome nombre "
    "yourname yourfullname playersname membername participantname nomegiocatore iltuonome spielername "
    "jugador spieler nom joueur имя игрок участник фио";
constexpr std::string_view first_name_headings = "firstname givenname forename first vorname prénom";
constexpr std::string_view surname_headings =
    "surname lastname familyname last cognome apellido apellidos nachname фамилия";

/// A club counts as the team only where no column names one.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> profile_headings{{
    {"class",
     "class category cat division div classe categoria clase categoría klasse kategorie catégorie класс "
     "категория"},
    {"team", "team teamname squadra equipo équipe mannschaft команда"},
    {"team", "club società societa verein клуб"},
    {"handicap", "handicap hcp hcap hdcp hándicap vorgabe гандикап"},
}};

}  // namespace

NameColumns NameColumns::under(const SheetRow& headings) {
  NameColumns columns{
      std::max(column_headed(headings, name_headings), column_headed(headings, first_name_headings)),
      column_headed(headings, surname_headings)};
  if (columns.name < 0) std::swap(columns.name, columns.surname);
  return columns;
}

std::string NameColumns::in(const SheetRow& row) const {
  return std::string(trim(fmt::format("{} {}", row.cell(name), row.cell(surname))));
}

std::string NameColumns::take(Sheet& sheet, const SheetRow& row) const {
  sheet.take(row, name);
  sheet.take(row, surname);
  return in(row);
}

std::string name_from_cell(std::string_view text) {
  constexpr std::array<std::string_view, 5> formula_errors{"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!"};
  if (contains(formula_errors, text))
    fail(Code::bad_file, "{} is a formula's error, and no name; correct the formula", quote(text));
  return clean_name(text, phrase("the player's name"));
}

std::map<std::string_view, int> profile_columns(const SheetRow& headings) {
  std::map<std::string_view, int> columns;
  for (const auto& [member, keys] : profile_headings) {
    if (const int column = column_headed(headings, keys); column >= 0) columns.emplace(member, column);
  }
  return columns;
}

std::string profile_text(std::string_view member, std::string_view cell) {
  if (is_blank(cell) && !whole_number(cell)) return {};
  const std::string_view sign = cell.starts_with('-') ? "-" : "";
  const auto strokes = member == "handicap" ? whole_number(cell.substr(sign.size())) : std::nullopt;
  std::string text = strokes ? fmt::format("{}{}", sign, *strokes) : std::string(cell);
  minigolf::read_profile_change(Request().set(member, text).field());
  return text;
}

}  // namespace gamelog
