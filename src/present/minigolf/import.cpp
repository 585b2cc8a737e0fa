#include "present/minigolf/import.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/event_data.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/rules.hpp"
#include "import/attachments.hpp"
#include "import/options.hpp"
#include "import/scores/padding.hpp"
#include "import/scores/score_file.hpp"
#include "report/report.hpp"

namespace gamelog::present {
namespace {

using scores::WrittenMatch;

bool is_about_the_file(const Error& error) {
  return error.code() == Code::bad_file || error.code() == Code::over_limit;
}

int highest_score_in(const std::vector<WrittenMatch>& matches) {
  int highest = 0;
  for (const WrittenMatch& match : matches) {
    for (const scores::WrittenCard& card : match.cards) {
      for (const scores::WrittenScore& score : card.scores) {
        if (!limits::cap.passed_by(score.strokes.value_or(0)))
          highest = std::max(highest, score.strokes.value_or(0));
      }
    }
  }
  return highest;
}

/// What all the matches have in common. It is checked here, so that a bad option is not a fault of each.
Request common_request(const Field& asked, const scores::Reading& reading) {
  Request request;
  request.set_text("kind", "minigolf").set_number(minigolf::options::cap.member, reading.cap);
  if (const Field season = asked[minigolf::options::season])
    request.set_text(minigolf::options::season.member,
                     clean_name(season.spelling(), phrase("the season's name")));
  return request;
}

std::vector<std::string> winners_of(const NewGame& game, const WrittenMatch& match) {
  const EncodedMove& move = game.creation.front();
  const auto finish = std::ranges::find(move, GameFinished::type, &EncodedEvent::type);
  std::vector<std::string> winners;
  if (finish == move.end()) return winners;
  const auto event =
      minigolf::Rules::decode(finish->type, finish->version, EventParser().parse(finish->data));
  for (const Standing& standing : std::get<GameFinished>(event).results) {
    if (standing.winner)
      winners.push_back(fmt::format("{} ({})", match.cards.at(standing.player - 1).name, standing.total));
  }
  return winners;
}

class Importer {
 public:
  Importer(const std::vector<NamedFile>& files, const Field& request)
      : reading_(scores::reading_for(request, false)), common_(common_request(request, reading_)) {
    FileReader reader(request, files.size());
    for (const NamedFile& file : files) {
      try {
        std::ranges::move(scores::read_games(reader, file, reading_), std::back_inserter(written_));
      } catch (const Error& error) {
        if (!is_about_the_file(error)) throw;
        add_faulty({error.message()}, error.code());
      }
    }
    scores::trim_padding(written_, reading_);
    result_.notes = reader.notes();
  }

  void decide(const ProgressReport& progress) {
    const int highest = highest_score_in(written_);
    for (WrittenMatch& match : written_) {
      decide(match, highest);
      progress(count_of(games_), count_of(written_));
    }
  }

  void refuse_any_fault() const {
    if (result_.faults.empty()) return;
    std::vector<Message> lines = result_.faults;
    lines.push_back(games_.empty()
                        ? message("nothing was imported")
                        : message("nothing was imported") + plural("{1} takes the sound match",
                                                                   "{1} takes the {0} sound matches",
                                                                   games_.size(), options::skip_faulty));
    fail(codes_.size() == 1 ? *codes_.begin() : Code::bad_file, one_a_line(lines));
  }

  const std::vector<NewGame>& games() const { return games_; }

  Import finish(const std::vector<Admission>& admissions) {
    std::map<std::string, std::set<std::string>> layouts;
    for (std::size_t at = 0; at < admissions.size(); ++at) {
      WrittenMatch& match = *sound_[at];
      result_.matches.push_back({admissions[at], match.date, match.course, match.holes, count_of(match.cards),
                                 winners_of(games_[at], match)});
      auto& of_course = layouts[loosely(match.course)];
      if (admissions[at].is_twin) continue;
      if (of_course.insert(loosely(match.layout)).second && of_course.size() > 1) {
        match.add_note(
            match.place,
            message("{} is another layout of {}, but standings and statistics go by the course alone",
                    quote(match.layout), quote(match.course)));
      }
      result_.notes.insert(result_.notes.end(), match.notes.begin(), match.notes.end());
    }
    return std::move(result_);
  }

 private:
  void add_faulty(const std::vector<Message>& faults, Code code) {
    ++result_.faulty;
    result_.faults.insert(result_.faults.end(), faults.begin(), faults.end());
    codes_.insert(code);
  }

  /// The rules see a faulty match too, so that one run finds all its faults.
  void decide(WrittenMatch& match, int highest_score) {
    std::vector<Message> faults = in_order_of_lines(match.faults);
    Code code = Code::bad_file;
    try {
      Request request = common_;
      attach_match(request, match, highest_score);
      NewGame game = match.holes > 0 ? decide_new_game(request.json()) : NewGame();
      if (faults.empty()) {
        games_.push_back(std::move(game));
        sound_.push_back(&match);
        return;
      }
    } catch (const Error& error) {
      if (error.code() == Code::over_limit) code = Code::over_limit;
      // Only a fault in the file comes with its place.
      const Message placed = error.code() == Code::bad_file
                                 ? error.message()
                                 : FileNote{error.message(), match.place, 0, match.file}.located_message();
      std::ranges::move(lines_of(placed), std::back_inserter(faults));
    }
    add_faulty(faults, code);
  }

  scores::Reading reading_;
  Request common_;
  std::vector<WrittenMatch> written_;
  /// One for each of `games_`.
  std::vector<WrittenMatch*> sound_;
  std::vector<NewGame> games_;
  std::set<Code> codes_;
  Import result_;
};

}  // namespace

std::vector<GameId> Import::added() const {
  std::vector<GameId> ids;
  for (const ImportedMatch& match : matches) {
    if (!match.admission.is_twin) ids.push_back(match.admission.game);
  }
  return ids;
}

JsonObject Import::json() const {
  const std::vector<GameId> ids = added();
  return JsonObject{{"added", ids}, {"skipped", count_of(matches) - count_of(ids) + faulty}};
}

std::string Import::text(const Display& display) const {
  Table table{{display.say("Id"), display.say("Date"), display.say("Course"), display.say("Holes"),
               display.say("Players"), display.say("Winner")}};
  for (const ImportedMatch& match : matches) {
    if (match.admission.is_twin) continue;
    table.rows.push_back({match.admission.game, match.date, match.course, match.holes, match.players,
                          match.winners.empty() ? display.say("(not finished)") : join(match.winners, ", ")});
  }
  const std::size_t count = table.rows.size();
  std::vector<std::string> parts{
      display.say(is_dry_run ? plural("This would add {} match; nothing was changed.",
                                      "This would add {} matches; nothing was changed.", count)
                             : plural("Added {} match.", "Added {} matches.", count))};
  if (const std::size_t twins = matches.size() - count; twins > 0)
    parts.push_back(display.say(
        plural("Skipped {} that is there already.", "Skipped {} that are there already.", twins)));
  if (faulty > 0)
    parts.push_back(display.say(plural("Skipped {} that is faulty.", "Skipped {} that are faulty.", faulty)));
  return (count > 0 ? text_table(table, display) + '\n' : "") + join(parts, " ") + '\n';
}

Import import_matches(Service& service, const std::vector<NamedFile>& files, const Field& request,
                      const ProgressReport& progress) {
  // Deciding takes about a third of the time, and storing the rest.
  const auto stage = [&](std::int64_t thirds_before, std::int64_t thirds) {
    return [&progress, thirds_before, thirds](std::int64_t done, std::int64_t total) {
      if (progress) progress((thirds_before * total) + (thirds * done), 3 * total);
    };
  };
  Importer importer(files, request);
  importer.decide(stage(0, 1));
  if (!request[options::skip_faulty].flag()) importer.refuse_any_fault();
  const bool is_dry_run = request[options::dry_run].flag();
  Import result = importer.finish(is_dry_run ? foresee_admissions(service, importer.games())
                                             : start_unless_twins(service, importer.games(), stage(1, 2)));
  result.is_dry_run = is_dry_run;
  return result;
}

}  // namespace gamelog::present
