#pragma once

#include <functional>

#include "core/request.hpp"
#include "core/text.hpp"
#include "import/card_file.hpp"
#include "import/roster_file.hpp"
#include "import/scores/score_file.hpp"
#include "language/display.hpp"
#include "support/catch.hpp"

// Reads a file called "f", and gives what was read as one line of text.
namespace gamelog::testing {

struct Read {
  std::string content;
  std::vector<FileNote> notes;

  /// Without the file's name.
  std::string said() const {
    std::vector<std::string> lines;
    for (const FileNote& note : notes) lines.push_back(Display().say(note.located_message()).substr(3));
    return join(lines, "\n");
  }
};

inline Read read_cards(const std::string& bytes, std::string_view options = "{}") {
  const Request request = Request::parse(options);
  FileReader reader(request.field(), {"f"});
  std::vector<std::string> cards;
  for (const RawCard& card : read_card_file(reader, {"f", bytes})) {
    std::vector<std::string> rows;
    for (const auto& row : card.rows) rows.push_back(join(row, ","));
    cards.push_back(card.label + ':' + join(rows, "/"));
  }
  return {join(cards, " "), reader.notes};
}

inline std::string profile_text(const WrittenProfile& profile) {
  std::string text;
  for (const auto& [member, value] : profile) text += fmt::format(" {}:{}", member, value);
  return text;
}

inline Read read_roster(const std::string& bytes, RosterUse use = RosterUse::cards,
                        std::string_view options = "{}") {
  const Request request = Request::parse(options);
  FileReader reader(request.field(), {"f"});
  std::vector<std::string> entries;
  for (const RosterEntry& entry : read_roster_file(reader, {"f", bytes}, use)) {
    const bool has_cards = entry.cards && use == RosterUse::cards;
    entries.push_back(entry.name + (has_cards ? fmt::format("={}", *entry.cards) : "") +
                      profile_text(entry.profile));
  }
  return {join(entries, "|"), reader.notes};
}

/// "1x2 2027-03-07 Park par 2,3 | Anna 1.1=2 1.2=x | Ugo wd"
inline std::string match_text(const scores::WrittenMatch& match) {
  std::string text = fmt::format("{}x{}", match.rounds, match.holes);
  for (const std::string& fact :
       {match.date, match.course, match.par.empty() ? "" : "par " + join(match.par, ",")})
    text += fact.empty() ? "" : " " + fact;
  for (const scores::WrittenCard& card : match.cards) {
    text += " | " + card.name + (card.exit ? (card.exit == scores::Exit::cut ? " cut" : " wd") : "") +
            profile_text(card.profile);
    for (const scores::WrittenScore& score : card.scores)
      text += fmt::format(" {}.{}={}", score.round, score.hole,
                          score.strokes ? std::to_string(*score.strokes) : "x");
    for (const scores::WrittenTotal& total : card.totals)
      text += total.stands_alone ? fmt::format(" {}={}", total.round.value(), total.total) : "";
  }
  return text;
}

inline Read read_scores(const std::string& bytes, std::string_view options = "{}") {
  const Request request = Request::parse(options);
  FileReader reader(request.field(), {"f"});
  const auto match = scores::read_one_match(reader, {"f", bytes}, scores::reading_for(request.field(), true));
  Read read{match_text(match), reader.notes};
  read.notes.insert(read.notes.end(), match.notes.begin(), match.notes.end());
  return read;
}

struct Games {
  std::vector<scores::WrittenMatch> matches;
  std::vector<FileNote> notes;
};

inline Games games_in(const std::string& bytes, std::string_view options = "{}") {
  const Request request = Request::parse(options);
  FileReader reader(request.field(), {"f"});
  const scores::Reading reading = scores::reading_for(request.field(), false);
  Games games{scores::read_games(reader, {"f", bytes}, reading), reader.notes};
  scores::trim_padding(games.matches, reading);
  return games;
}

/// A line a match, which is its faults if it has any.
inline Read read_history(const std::string& bytes, std::string_view options = "{}") {
  auto [matches, notes] = games_in(bytes, options);
  std::vector<std::string> lines;
  for (const scores::WrittenMatch& match : matches) {
    lines.push_back(match.faults.empty() ? match_text(match) : Read{{}, match.faults}.said());
    notes.insert(notes.end(), match.notes.begin(), match.notes.end());
  }
  return {join(lines, "\n"), notes};
}

inline std::string cards_in(const std::string& bytes) { return read_cards(bytes).content; }
inline std::string roster_in(const std::string& bytes) { return read_roster(bytes).content; }
inline std::string scores_in(const std::string& bytes) { return read_scores(bytes).content; }

/// Without the code and the file's name.
inline std::string refusal_of(const std::function<std::string(const std::string&)>& read,
                              const std::string& bytes) {
  return replace_all(replace_all(error_of([&] { read(bytes); }), "bad_file: ", ""), "f: ", "");
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace gamelog::testing
