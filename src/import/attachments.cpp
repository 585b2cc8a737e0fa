#include "import/attachments.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "import/card_file.hpp"
#include "import/roster_file.hpp"
#include "import/score_file.hpp"

namespace gamelog {
namespace {

template <class T>
Json value_or(const std::optional<T>& value, const Json& otherwise) {
  return value ? Json(*value) : otherwise;
}

Json scores_json(const ScoreFile& file, std::string_view name) {
  Json players = Json::array();
  for (const WrittenCard& card : file.cards) {
    Json scores = Json::array();
    for (const WrittenScore& score : card.scores) {
      scores.push_back({{"round", score.round},
                        {"hole", score.hole},
                        {"strokes", value_or(score.strokes, "x")},
                        {"at", spelled_place(name, score.place)}});
    }
    Json totals = Json::array();
    for (const WrittenTotal& total : card.totals) {
      totals.push_back({{"round", value_or(total.round, nullptr)},
                        {"total", total.total},
                        {"at", spelled_place(name, total.place)}});
    }
    players.push_back({{"name", card.name},
                       {"withdrawn", card.withdrawn},
                       {"totals", totals},
                       {"scores", std::move(scores)}});
  }
  return {{"holes", file.holes}, {"rounds", file.rounds}, {"players", std::move(players)}};
}

/// Stored keys hash the request, so an entry without a profile must stay as it always was.
Json entry_json(const RosterEntry& entry, std::string_view file) {
  Json json{{"name", entry.name}, {"cards", value_or(entry.cards, nullptr)}};
  for (const auto& [member, text] :
       {std::pair("class", entry.player_class), {"team", entry.team}, {"handicap", entry.handicap}}) {
    if (!text.empty()) json.update({{member, text}, {"at", spelled_place(file, entry.place)}});
  }
  return json;
}

void add_content(Json& content, std::string_view member, const NamedFile& file) {
  const std::string_view bytes = file.bytes;
  if (member == "stock") {
    for (const RawCard& card : read_card_file(bytes)) {
      playable_grid(card);  // refused here, where the file's name is known
      content.push_back({{"card", card.label}, {"grid", card.rows}});
    }
  } else if (member == "roster") {
    for (const RosterEntry& entry : read_roster_file(bytes)) content.push_back(entry_json(entry, file.name));
  } else {
    content = scores_json(read_score_file(bytes), file.name);
  }
}

}  // namespace

void attach(Request& request, std::string_view member, const std::vector<NamedFile>& files) {
  Json content = Json::array();
  for (const NamedFile& file : files) naming_file(file.name, [&] { add_content(content, member, file); });
  request.set_json(member, std::move(content));
}

void naming_file(std::string_view name, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.code() != Code::bad_file && error.code() != Code::over_limit) throw;
    fail(error.code(), located(escape_unprintable(name), error.message()));
  }
}

}  // namespace gamelog
