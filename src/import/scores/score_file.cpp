#include "import/scores/score_file.hpp"

#include <algorithm>
#include <map>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/events.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "import/json_sheet.hpp"
#include "import/options.hpp"
#include "import/scores/cards.hpp"
#include "import/scores/padding.hpp"
#include "import/scores/summaries.hpp"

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
    std::ranges::sort(scores);
    cards.push_back(fmt::format("{}\t{:d}\t{}", loosely(card.name), card.withdrawn, join(scores, " ")));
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

void refuse_several_games(Sheet& sheet, const ScoreTable& table, Reading reading) {
  reading.is_one_match = false;
  const GameColumns columns(sheet, table, reading);
  if (columns.ids() < 2 && !columns.has_repeats(table.rows)) return;
  if (const int games = count_of(columns.games()); games > 1)
    fail(Code::bad_file, "it holds {} games, and a scorecard is one; read it with {}", games,
         CommandName{"import"});
}

/// A last row such as "Best", which names no game, may sum up all of them.
void drop_summaries_of_all_games(Sheet& sheet, ScoreTable& table, const Reading& reading) {
  const GameColumns columns(sheet, table, reading);
  const auto has_label = [&](const SheetRow* row) { return is_summary(table.names.in(*row)); };
  GameRows last_rows;
  while (!table.rows.empty() && has_label(table.rows.back()) && columns.names_no_game(*table.rows.back())) {
    last_rows.insert(last_rows.begin(), table.rows.back());
    table.rows.pop_back();
  }
  if (last_rows.empty()) return;
  GameRows rows = table.rows;
  std::erase_if(rows, [&](const SheetRow* row) { return has_label(row) || is_par(table.names.in(*row)); });
  rows.insert(rows.end(), last_rows.begin(), last_rows.end());
  WrittenMatch all;
  std::vector<ListedCard> cards = list_cards(sheet, table, columns, rows, all);
  const std::size_t faults_of_games = all.faults.size();
  drop_summaries(cards, sheet, reading.cap, all);
  for (const SheetRow* row : last_rows) {
    const bool is_left =
        std::ranges::any_of(cards, [&](const ListedCard& card) { return contains(card.rows, row); });
    if (is_left || all.faults.size() > faults_of_games) table.rows.push_back(row);
  }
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
  reader.read(file, read_rows, [&](Sheet& sheet) {
    ScoreTable table = find_table(sheet);
    if (!reading.is_one_match) drop_summaries_of_all_games(sheet, table, reading);
    if (reading.is_one_match) refuse_several_games(sheet, table, reading);
    const GameColumns columns(sheet, table, reading);
    for (const GameRows& rows : columns.games()) {
      if (rows.empty()) continue;
      WrittenMatch& match = matches.emplace_back(WrittenMatch{file.name, sheet.place_of(*rows.front())});
      columns.describe(rows, match);
      read_cards(list_cards(sheet, table, columns, rows, match), sheet, table, reading, match);
    }
    if (matches.empty()) fail(Code::bad_file, "there is no player or no hole under the headings; add them");
  });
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
