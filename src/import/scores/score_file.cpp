#include "core/chance.hpp"
#include "core/workbook_helper.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "import/options.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// What makes a game that game. A longer export may pad it further, sort its rows otherwise or give today's
/// handicaps, so none of that counts. Stored matches hold its hash, so this spelling must stay.
std::string essence_of(const WrittenMatch& match) {
  std::vector<std::string> cards;
  for (const WrittenCard& card : match.cards) {
    std::vector<std::string> scores;
    for (const WrittenScore& score : card.scores)
      scores.push_back(fmt::format("{:02}.{:02}={}", score.round, score.hole, score.strokes.value_or(0)));
    for (const WrittenTotal& total : std::span(card.totals).first(card.rounds_without_holes()))
      scores.push_back(fmt::format("{:02}={}", total.round.value_or(1), total.total));
    std::ranges::sort(scores);
    cards.push_back(
        fmt::format("{}\t{:d}\t{}", loosely(card.name), card.exit.has_value(), join(scores, " ")));
  }
  std::ranges::sort(cards);
  return fmt::format("{}\n{}\n{}\n{}\n{}", match.id, match.date_as_written + match.time_as_written,
                     loosely(match.course), loosely(match.layout), join(cards, "\n"));
}

/// Two games of one file never have the same one, however alike they went.
void add_digests(std::vector<WrittenMatch>& matches) {
  std::map<std::string, int> times_seen;
  for (WrittenMatch& match : matches) {
    const std::string essence = essence_of(match);
    match.digest = sha256_hex(fmt::format("{}\n{}", essence, ++times_seen[essence]));
  }
}

[[noreturn]] void fail_several_games(int games) {
  fail(Code::bad_file, "it holds {} games, and a scorecard is one; read it with {}", games, import_command);
}

void refuse_several_games(const ScoreTable& table, const DateReader& dates) {
  if (table.match_columns.size() > 1) fail_several_games(count_of(table.match_columns));
  std::set<std::string> ids;
  GameRows players;
  for (const SheetRow* row : table.rows) {
    if (const std::string id = id_in(table, *row); !id.empty()) ids.insert(id);
    if (!table.is_par_row(*row)) players.push_back(row);
  }
  if (ids.size() < 2 && repeats_in(table, players).empty()) return;
  if (const int games = count_of(games_of(table, dates)); games > 1) fail_several_games(games);
}

/// Long before the rules would, with room for rows that are nobody's.
void refuse_too_many(const ScoreTable& table, const GameRows& rows) {
  constexpr std::size_t room = 1'000;
  std::set<std::string> names;
  std::set<std::string_view> holes;
  for (const SheetRow* row : rows.size() > room ? rows : GameRows()) {
    names.insert(loosely(table.name_in(*row)));
    holes.insert(table.cell(*row, Holds::hole));
    if (names.size() > room) limits::golfers.enforce(names.size());
    if (holes.size() > room || (table.has_only_players && holes.size() == 1))
      limits::holes.enforce(rows.size());
  }
}

/// A last row such as "Best", which names no game, may sum up all of them.
void drop_summaries_of_all_games(ScoreTable& table) {
  const auto has_label = [&](const SheetRow* row) {
    return !row->is_kept && is_summary(table.name_in(*row));
  };
  if (table.rows.empty() || table.shape == Shape::row_a_hole || !names_no_game(table, *table.rows.back()))
    return;
  GameRows last_rows;
  while (!table.rows.empty() && has_label(table.rows.back()) && names_no_game(table, *table.rows.back())) {
    last_rows.insert(last_rows.begin(), table.rows.back());
    table.rows.pop_back();
  }
  GameRows rows = table.rows;
  std::erase_if(rows, [&](const SheetRow* row) { return has_label(row) || is_par(table.name_in(*row)); });
  rows.insert(rows.end(), last_rows.begin(), last_rows.end());
  WrittenMatch all;
  std::vector<ListedCard> cards = list_cards(table, rows, all);
  const std::size_t faults_of_games = all.faults.size();
  if (!last_rows.empty()) drop_summaries(table, cards, all);
  for (const SheetRow* row : last_rows) {
    const bool is_left =
        std::ranges::any_of(cards, [&](const ListedCard& card) { return contains(card.rows, row); });
    if (is_left || all.faults.size() > faults_of_games) table.rows.push_back(row);
  }
  for (const Suspect& suspect : suspects_among(cards, table.cap())) {
    if (!suspect.is_striking || suspect.card.rows != GameRows{table.rows.back()}) continue;
    ask_if_a_player(table.sheet, suspect.card, suspect.why, all);
    table.sheet.fail_at(*table.rows.back(), all.faults.back().what);
  }
}

/// The rows that may sum up a game. Whoever is plainly a player in one game is one in all.
class Suspects {
 public:
  void look_among(const std::vector<ListedCard>& cards, int cap, std::size_t game) {
    std::set<std::string> labels;
    for (const ListedCard& card : cards) labels.insert(card.is_kept ? "" : card.label);
    for (Suspect& suspect : suspects_among(cards, cap)) {
      labels.erase(suspect.card.label);
      if (suspect.is_striking) striking_.insert(suspect.card.label);
      by_game_.emplace_back(game, std::move(suspect));
    }
    beyond_doubt_.merge(labels);
  }

  void ask(Sheet& sheet, std::vector<WrittenMatch>& matches) const {
    for (const auto& [game, suspect] : by_game_) {
      if (!striking_.contains(suspect.card.label) || beyond_doubt_.contains(suspect.card.label)) continue;
      // As a player's, its numbers may be faults; those would only mislead.
      std::erase_if(matches[game].faults, [line = suspect.card.rows.front()->line](const FileNote& fault) {
        return fault.place.number == line;
      });
      ask_if_a_player(sheet, suspect.card, suspect.why, matches[game]);
    }
  }

 private:
  std::vector<std::pair<std::size_t, Suspect>> by_game_;
  std::set<std::string> striking_;
  std::set<std::string> beyond_doubt_;
};

std::vector<WrittenMatch> matches_of_rows(ScoreTable& table, const DateReader& dates,
                                          const std::string& file) {
  Sheet& sheet = table.sheet;
  const Reading& reading = table.reading;
  if (!reading.is_one_match) drop_summaries_of_all_games(table);
  const std::vector<GameRows> games = reading.is_one_match && !table.rows.empty()
                                          ? std::vector<GameRows>{table.rows}
                                          : games_of(table, dates);
  std::vector<WrittenMatch> matches;
  Suspects suspects;
  for (const GameRows& rows : games) {
    refuse_too_many(table, rows);
    WrittenMatch& match = matches.emplace_back(WrittenMatch{file, sheet.place_of(*rows.front())});
    add_details(table, dates, rows, match);
    std::vector<ListedCard> cards = list_cards(table, rows, match);
    if (table.has_totals)
      std::erase_if(cards, [&](const ListedCard& card) { return table.is_par_row(*card.rows.front()); });
    const Par par = table.has_only_players ? Par() : take_par(sheet, cards, match);
    if (!table.has_only_players) {
      drop_summaries(table, cards, match);
      suspects.look_among(cards, table.cap(), matches.size() - 1);
    }
    read_cards(table, cards, par, match);
  }
  suspects.ask(sheet, matches);
  ask_about_parting_columns(table, games, matches);
  return matches;
}

/// Each is a table of its own, of those who have something in it.
std::vector<WrittenMatch> matches_of_columns(const ScoreTable& table, const DateReader& dates,
                                             const std::string& file) {
  limits::cells.enforce(table.rows.size() * table.match_columns.size());
  std::vector<WrittenMatch> matches;
  for (const int column : table.match_columns) {
    ScoreTable own = table;
    own.holes = {{column, std::nullopt, {}}};
    std::erase_if(own.rows, [&](const SheetRow* row) {
      const bool is_missing = is_blank(row->cell(column));
      if (is_missing) table.sheet.take(*row, column);
      return is_missing;
    });
    for (WrittenMatch& match : matches_of_rows(own, dates, file)) {
      add_heading_of_match(table, dates, column, match);
      matches.push_back(std::move(match));
    }
  }
  return matches;
}

std::vector<WrittenMatch> matches_in(Sheet& sheet, const std::string& file, const Reading& reading) {
  ScoreTable table = find_table(sheet, reading);
  DateReader dates(reading.dates);
  for (const SheetRow* row : table.rows) dates.learn_from(table.cell(*row, Holds::date));
  for (const int column : table.match_columns) dates.learn_from(sheet.headings()->cell(column));
  if (reading.is_one_match) refuse_several_games(table, dates);
  std::vector<WrittenMatch> matches = table.match_columns.empty() ? matches_of_rows(table, dates, file)
                                                                  : matches_of_columns(table, dates, file);
  if (matches.empty()) fail(Code::bad_file, "there is no player or no hole under the headings; add them");
  return matches;
}

}  // namespace

Reading reading_for(const Field& request, bool is_one_match) {
  Reading reading{is_one_match, minigolf::usual_cap};
  if (const Field cap = request[minigolf::options::cap]) reading.cap = cap.count(1, limits::cap);
  if (const Field holes = request[minigolf::options::holes]) reading.holes = holes.count(1, limits::holes);
  if (const Field order = request[options::dates])
    reading.dates = static_cast<DateOrder>(order.choice(date_order_names));
  reading.has_date = static_cast<bool>(request[minigolf::options::date]);
  reading.has_course = static_cast<bool>(request[minigolf::options::course]);
  return reading;
}

std::vector<WrittenMatch> read_games(FileReader& reader, const NamedFile& file, const Reading& reading) {
  std::vector<WrittenMatch> matches;
  reader.read(file, [&](Sheet& sheet) { matches = matches_in(sheet, file.name, reading); });
  add_digests(matches);
  return matches;
}

WrittenMatch read_one_match(FileReader& reader, const NamedFile& file, const Reading& reading) {
  std::vector<WrittenMatch> matches = read_games(reader, file, reading);
  trim_padding(matches, reading);
  if (!matches.front().faults.empty())
    fail(Code::bad_file, one_a_line(in_order_of_lines(matches.front().faults)));
  return std::move(matches.front());
}

}  // namespace gamelog::scores
