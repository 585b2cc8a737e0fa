#include "import/roster_lines.hpp"

#include <algorithm>

#include "core/letters.hpp"
#include "core/text.hpp"
#include "import/cells.hpp"

namespace gamelog {
namespace {

constexpr std::string_view title_words =
    "roster elenco iscritti players giocatori partecipanti participants minigolf";
/// A few people have these as a name or a nickname.
constexpr std::string_view game_words = "tombola bingo list lista buon merry";
/// Many people have these.
constexpr std::string_view feast_words = "natale christmas";
constexpr std::string_view occasion_words =
    "festa cena pranzo serata gioco parrocchia party night evening dinner eve club parish guest guests names "
    "nomi invitati";
constexpr std::string_view particles =
    "di de del della dal da la le lo van von der den ten y e bin al el dos";
constexpr std::string_view note_words =
    "updated printed exported generated created page aggiornato aggiornata stampato pagina total totale";

bool starts_small(std::string_view word) {
  return case_of(code_points(word.substr(0, 4)).front()) == LetterCase::lower;
}

/// Capitals start its words, but for such as "di", or none at all. A short number may follow.
bool is_written_as_a_name(std::vector<std::string_view> words) {
  if (words.size() > 1 && words.back().size() <= 2 && is_digits(words.back())) words.pop_back();
  const bool has_capitals = !starts_small(words.front());
  return std::ranges::none_of(words, [&](std::string_view word) {
    const bool is_particle = is_heading(word, particles) || word.starts_with("d'") || word.starts_with("d’");
    return word.find_first_of("0123456789:!") != std::string_view::npos ||
           (has_capitals && starts_small(word) && !is_particle);
  });
}

}  // namespace

FirstLine kind_of_first_line(const SheetRow& row) {
  const std::string text = row.text().substr(0, 500);
  const std::vector<std::string_view> words = words_of(text);
  if (row.filled_cells() != 1 || words.size() < 2) return FirstLine::name;
  const auto count = [&](std::string_view keys) {
    return std::ranges::count_if(words, [&](std::string_view word) { return mentions(word, keys); });
  };
  const auto telling = count(game_words) + count(feast_words);
  const bool cannot_be_a_name = telling + count(occasion_words) > 1 || !is_written_as_a_name(words);
  if (count(title_words) > 0 || (telling > 0 && cannot_be_a_name)) return FirstLine::title;
  return count(game_words) > 0 ? FirstLine::name_or_title : FirstLine::name;
}

bool is_closing_note(const SheetRow& row) {
  const std::string text = row.text().substr(0, 500);
  const std::vector<std::string_view> words = words_of(text);
  const std::size_t fewest_words = !words.empty() && is_total(words.front()) ? 2 : 3;
  return row.filled_cells() == 1 && words.size() >= fewest_words &&
         text.find_first_of(":0123456789") != std::string::npos &&
         (mentions(words.front(), note_words) || !is_written_as_a_name(words));
}

}  // namespace gamelog
