#include "import/attachments.hpp"

#include "games/minigolf/options.hpp"
#include "import/card_file.hpp"
#include "import/options.hpp"
#include "import/roster_file.hpp"

namespace gamelog {
namespace {

Json with_profile(Json player, const WrittenProfile& profile) {
  for (const auto& [member, text] : profile) player[member] = text;
  return player;
}

Json card_json(const scores::WrittenCard& card, const scores::WrittenMatch& match) {
  Json scores = Json::array();
  for (const scores::WrittenScore& score : card.scores) {
    Json& entry = scores.emplace_back();
    entry["round"] = score.round;
    entry["hole"] = match.number_of(score.hole);
    entry["strokes"] = score.strokes ? Json(*score.strokes) : Json("x");
    entry["at"] = score.place.number;
  }
  Json totals = Json::array();
  for (const scores::WrittenTotal& total : card.totals) {
    totals.push_back({{"round", total.round},
                      {"total", total.total},
                      {"stands_alone", total.stands_alone},
                      {"at", total.place.number}});
  }
  return with_profile({{"name", card.name},
                       {"exit", card.exit ? Json(name_in(minigolf::exit_names, *card.exit)) : Json()},
                       {"totals", std::move(totals)},
                       {"scores", std::move(scores)}},
                      card.profile);
}

Json stock_json(FileReader& reader, const std::vector<NamedFile>& files, bool is_alone) {
  Json cards = Json::array();
  for (const NamedFile& file : files) {
    for (const RawCard& card : read_card_file(reader, file, is_alone)) {
      naming_file(file.name, [&] { playable_grid(card); });  // refused here, where the file's name is known
      cards.push_back({{"card", card.label}, {"grid", card.rows}});
    }
  }
  return cards;
}

RosterUse use_of_roster(const Request& request) {
  const auto says = [&](std::string_view member, std::string_view text) {
    return request[member].is_text() && request[member].raw_text() == text;
  };
  if (!says("kind", "minigolf")) return RosterUse::cards;
  return request["scores"] || says("rules", "club") ? RosterUse::profiles : RosterUse::names;
}

Json roster_json(FileReader& reader, const NamedFile& file, RosterUse use) {
  Json entries = Json::array();
  for (const RosterEntry& entry : read_roster_file(reader, file, use))
    entries.push_back(with_profile({{"name", entry.name}, {"cards", entry.cards}}, entry.profile));
  return entries;
}

void note_what_options_replace(const Request& request, scores::WrittenMatch& match) {
  const auto note = [&](const Option& option, const Phrase& what, bool differs, RowPlace place) {
    if (differs) match.add_note(place, passed_over(what, message("{} takes its place", option)));
  };
  const auto differs = [&](const Option& option, const std::string& own) {
    return !own.empty() && request[option] && request[option].spelling() != own;
  };
  namespace golf = minigolf::options;
  note(golf::date, phrase("the date"), differs(golf::date, match.date), match.place);
  note(golf::course, phrase("the course"), differs(golf::course, match.course_with_layout()), match.place);
  note(golf::par, phrase("the par"), !match.par.empty() && request[golf::par], match.par_place);
}

}  // namespace

Options reading_options_for(const Options& options) {
  const bool reads_scores =
      std::ranges::count(options, minigolf::options::scores.member, &Option::member) > 0;
  return options::of_any_file() + (reads_scores ? Options{options::dates, options::existing} : Options());
}

std::vector<FileNote> attach_files(Request& request, const FilesOf& files_of,
                                   const FileReader::Watcher& watcher) {
  std::vector<std::string> names;
  const auto files = [&](std::string_view member) {
    std::vector<NamedFile> given =
        request[member] ? files_of(member, request[member]) : std::vector<NamedFile>();
    for (const NamedFile& file : given) names.push_back(file.name);
    return given;
  };
  const std::vector<NamedFile> stock = files("stock");
  const std::vector<NamedFile> roster = files("roster");
  const std::vector<NamedFile> scorecard = files("scores");
  Request how;
  for (const Option& option : options::of_any_file() + Options{options::dates}) {
    if (!request[option]) continue;
    if (option.member == options::dates.member ? scorecard.empty() : names.empty())
      fail(Code::bad_usage, "{} says how to read a file, but there is none that it applies to; leave it out",
           option);
    how.set(option.member, request[option].json());
  }

  FileReader reader(how.field(), names, watcher);
  // Beside a roster, a column that names no file is the roster's.
  if (!stock.empty()) request.set("stock", stock_json(reader, stock, roster.empty()));
  if (!roster.empty()) request.set("roster", roster_json(reader, roster.front(), use_of_roster(request)));
  if (!scorecard.empty()) {
    scores::WrittenMatch match =
        scores::read_one_match(reader, scorecard.front(), scores::reading_for(request.field(), true));
    note_what_options_replace(request, match);
    attach_match(request, match);
    std::ranges::move(match.notes, std::back_inserter(reader.notes));
  }
  for (const Option& option : options::of_any_file() + Options{options::dates}) request.erase(option.member);
  return std::move(reader.notes);
}

void attach_match(Request& request, const scores::WrittenMatch& match, int highest_score) {
  Json players = Json::array();
  for (const scores::WrittenCard& card : match.cards) players.push_back(card_json(card, match));
  Json scores{{"at", {{"file", escape_unprintable(match.file)}, {"has_records", match.place.is_record}}},
              {"holes", match.has_only_totals ? Json() : Json(match.holes)},
              {"rounds", match.rounds},
              {"players", std::move(players)},
              {"date", match.date},
              {"course", match.course_with_layout()},
              {"par", match.par},
              {"digest", match.digest},
              {"highest_score", highest_score}};
  const std::string course_alone = match.layout.empty() ? "" : match.course;
  for (const auto& [member, text] : {std::pair("id", escape_unprintable(match.id)),
                                     {"time", match.time},
                                     {"date_as_written", match.date_as_written},
                                     {"course_without_layout", course_alone}}) {
    if (!text.empty()) scores[member] = text;
  }
  for (int hole = 1; hole <= match.holes && match.number_of(match.holes) != match.holes; ++hole)
    scores["hole_numbers"].push_back(match.number_of(hole));
  request.set("scores", std::move(scores));
}

}  // namespace gamelog
