#include <rapidcheck.h>

#include <random>

#include "app/club/season.hpp"
#include "core/text.hpp"
#include "service/league_model.hpp"
#include "service/verify.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace gamelog::testing {
namespace {

long sixtieths(const Json& points) { return std::lround(60 * points.get<double>()); }

class RandomLeague {
 public:
  explicit RandomLeague(std::uint32_t seed) : random_(seed) {}

  void play_one_week() {
    ModelMatch match{.date = fmt::format("2027-03-{:02}", 1 + below(9)),
                     .holes = below(6) == 0 ? 2 : 4,
                     .rounds = 1 + below(3),
                     .par = below(6) == 0 ? 0 : 2 + below(3),
                     .points = below(2) == 0 ? std::vector<int>() : std::vector{10, 7, 5},
                     .is_on_net = below(2) == 0,
                     .has_first_hole_closed = below(6) == 0};
    set_up(match);
    for (ModelCard& card : match.cards) play(match, card);
    if (match.has_first_hole_closed) move({{"command", "edit"}, {"close", 1}});
    if (std::ranges::count(match.cards, "absent", &ModelCard::exit) > 0) {
      match.is_finished = below(5) > 0;
      if (match.is_finished) move({{"command", "withdraw"}, {"absent", true}});
    }
    model_.matches.push_back(match);
    check_points(match);
  }

  void check_standings() {
    for (const std::string in_class : {"", "J"}) {
      const int best = 1 + below(8);
      Json request{{"season", "S"}, {"best", best}};
      if (!in_class.empty()) request["class"] = in_class;
      Rows rows;
      for (const Json& row : Json::parse(
               app::export_standings(service_, Field(request, "request"), ExportFormat::json, {}).value)) {
        const auto dropped = std::ranges::count_if(
            row["results"], [](const Json& result) { return result["counts"] == false; });
        rows.insert(Json::array({row["player"], row["place"], sixtieths(row["points"]), row["wins"], dropped})
                        .dump());
        if (dropped > 0) seen.insert("dropped");
      }
      RC_ASSERT(rows == model_.standings(best, in_class));
    }
  }

  std::set<std::string> seen;

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }

  void move(const Json& request) {
    RC_LOG() << request.dump() << '\n';
    service_.move(request, {.game = std::to_string(game_)});
  }

  void set_up(ModelMatch& match) {
    Json request{{"kind", "minigolf"},
                 {"rules", "club"},
                 {"season", "S"},
                 {"date", match.date},
                 {"holes", match.holes},
                 {"rounds", match.rounds},
                 {"par", match.par},
                 {"handicaps", "auto"},
                 {"points", match.points.empty() ? "field" : join(match.points, ",")},
                 {"points_on", match.is_on_net ? "net" : "gross"}};
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
      const bool is_by_hand = below(6) == 0;
      const ModelCard& card =
          match.cards.emplace_back(ModelCard{name, match.cards.size() < 3 ? "J" : "S",
                                             is_by_hand ? below(5) - 2 : model_.handicap_of(name, match)});
      Json& entry = request["roster"].emplace_back(Json{{"name", name}, {"class", card.in_class}});
      if (is_by_hand) entry["handicap"] = card.handicap;
      if (!is_by_hand && card.handicap != 0) seen.insert(card.handicap < 0 ? "good form" : "bad form");
    }
    RC_LOG() << request.dump() << '\n';
    game_ = service_.create(request).history.id();
  }

  /// A round is often entered in the other way first, and then replaced.
  void enter(const ModelMatch& match, const ModelCard& card) {
    const Json common{
        {"command", "score"}, {"player", card.name}, {"round", card.rounds.size()}, {"correct", true}};
    const Json holes = with(with(common, "hole", 1), "strokes", card.rounds.back());
    const Json total = with(common, "total", match.total(card.rounds.back()));
    const bool ends_as_total = !match.has_first_hole_closed && below(2) == 0;
    if (below(3) == 0) move(ends_as_total ? holes : with(common, "total", 3 * match.holes));
    move(ends_as_total ? total : holes);
  }

  void play(const ModelMatch& match, ModelCard& card) {
    const std::array<const char*, 4> exits{"withdrew", "disqualified", "cut", "absent"};
    if (card.name != "A" && below(3) == 0) card.exit = exits.at(below(4));
    const int rounds = card.exit.empty() ? match.rounds : card.exit == "absent" ? 0 : 1 + below(match.rounds);
    while (std::ssize(card.rounds) < rounds) {
      for (int& strokes : card.rounds.emplace_back(match.holes)) strokes = 2 + below(3);
      enter(match, card);
    }
    if (card.exit.empty() || card.exit == "absent") return;
    move({{"command", "withdraw"},
          {"player", card.name},
          {"cut", card.exit == "cut"},
          {"disqualified", card.exit == "disqualified"}});
  }

  void check_points(const ModelMatch& match) {
    Rows expected;
    Rows in_view;
    for (const ModelCard& card : match.cards) {
      const auto result = match.result_of(card, "");
      expected.insert(Json::array({card.name, card.handicap, result ? Json(result->first) : Json()}).dump());
      if (result) in_view.insert(Json::array({card.name, result->first}).dump());
      if (result && result->first % 60 != 0) seen.insert("shared");
      if (result && result->first > 0) seen.insert(card.exit);
    }
    const Json game = service_.open(std::to_string(game_)).json();
    Rows found;
    for (const Json& row : game["leaderboard"]) {
      found.insert(Json::array({row["player"], row["handicap"],
                                row["points"].is_null() ? Json() : Json(sixtieths(row["points"]))})
                       .dump());
    }
    RC_ASSERT(found == expected);
    const std::string where = fmt::format(" WHERE game_id = {}", game_);
    RC_ASSERT(rows_in_view(service_.path(), "player, CAST(round(60 * points) AS INTEGER)",
                           "results" + where) == in_view);
    RC_ASSERT(rows_in_view(service_.path(), "round, player, total", "totals" + where) ==
              rows_in_json(game["totals"], {"round", "player", "total"}));
    RC_ASSERT(rows_in_view(service_.path(), "1", "scores" + where).size() == scores_in_table(game).size());
    RC_ASSERT(verify(service_, {.game = std::to_string(game_)}, {}).faults.empty());
  }

  std::mt19937 random_;
  Scratch scratch_;
  Service service_{scratch_.file("games.db")};
  GameId game_ = 0;
  LeagueModel model_;
};

}  // namespace

TEST_CASE("random leagues have the handicaps, points and dropped weeks of a model", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::string> seen;
  const bool holds = rc::check("league", [&] {
    RandomLeague league(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>())));
    for (int week = 1; week <= 8; ++week) league.play_one_week();
    league.check_standings();
    seen.merge(league.seen);
  });
  CHECK(holds);
  for (const char* thing : {"dropped", "shared", "cut", "good form", "bad form"}) {
    CAPTURE(thing);
    CHECK(seen.contains(thing));
  }
}

}  // namespace gamelog::testing
