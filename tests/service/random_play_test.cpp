// One suite plays every variant in the catalog at random, so a new kind of game is covered by adding its
// moves.
#include "service/random_play.hpp"

#include <rapidcheck.h>

#include "present/audit.hpp"
#include "service/claims_oracle.hpp"
#include "service/club_model.hpp"
#include "service/load.hpp"
#include "service/random_evening.hpp"
#include "service/verify.hpp"
#include "support/catch.hpp"

namespace gamelog::testing {
namespace {

Json without_move(Json game) {
  game.erase("move");
  return game;
}

std::uint32_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
}

class RandomGame {
 public:
  RandomGame(const Variant& variant, Focus focus)
      : player_(variant, any_seed(), focus),
        creation_(player_.creation()),
        straight_(Service(path_).create(creation_).history) {
    shown_[1] = live_.emplace_back(straight_.json());
    if (is_club()) models_.back().enter(creation_, live_.back());
  }

  /// Returns what became of a claim: its code of refusal, or how it won. Any other move returns nothing.
  std::string play_one_move() {
    const Json request = player_.next_move(live_.back());
    RC_LOG() << request.dump() << '\n';
    const std::string bytes_before = bytes_of(path_);
    const bool is_claim = request["command"] == "claim";
    const Verdict verdict = is_claim ? verdict_on(request) : Verdict();
    const bool changes_awards = request.contains("instead_of") && would_change_awards(request);
    try {
      // Each move is made by a service that knows only the file.
      const Reply reply = Service(path_).move(request);
      RC_ASSERT(!changes_awards);
      request["command"] == "undo" ? check_undo(reply) : check_move(request, reply, verdict);
    } catch (const Error& error) {
      RC_LOG() << Display().say(error.message()) << '\n';
      RC_ASSERT(info(error.code()).exit_status < 3);
      RC_ASSERT(bytes_of(path_) == bytes_before);
      RC_ASSERT(!is_claim || info(error.code()).name == verdict.code ||
                info(error.code()).name == verdict.other_code);
      if (request.contains("instead_of")) RC_ASSERT(error.code() != Code::prize_awarded || changes_awards);
      if (request["command"] == "playoff") RC_ASSERT(!models_.back().allows(request));
    }
    if (is_club()) check_tables();
    return changes_awards ? "changes awards" : verdict.code + verdict.how;
  }

  bool is_finished() const { return straight_.common().status == Status::finished; }

  std::size_t playoffs() const { return models_.back().playoffs(); }

  void check_views() const {
    const Json game = straight_.json();
    RC_ASSERT(rows_in_view(path_, "id, uuid, name, kind, rules, status", "games") ==
              rows_in_json(Json::array({game}), {"id", "uuid", "name", "kind", "rules", "status"}));
    if (game["voided"] == true) {
      for (const char* view : {"players", "cards", "sales", "prizes", "draws", "wins", "jackpots", "strokes",
                               "scores", "results"})
        RC_ASSERT(rows_in_view(path_, "game_id", view).empty());
      return;
    }
    RC_ASSERT(rows_in_view(path_, "position, name", "players") == numbered_rows(game["players"]));
    RC_ASSERT(rows_in_view(path_, "player, total, place", "results") ==
              rows_in_json(game["status"] == "playing" ? Json::array() : game["results"],
                           {"player", "total", "place"}));
    Rows winners;
    for (const Json& name : game["winners"]) winners.insert(Json::array({name}).dump());
    RC_ASSERT(rows_in_view(path_, "player", "results WHERE winner") == winners);
    if (game["kind"] == "minigolf") {
      RC_ASSERT(rows_in_view(path_, "round, hole, player, points", "scores") == scores_in_table(game));
      RC_ASSERT(rows_in_view(path_, "1", "strokes").size() == strokes_);
      if (game["rules"] == "hits")
        RC_ASSERT(rows_in_json(game["results"], {"player", "place"}) == places_by_hits(path_, game));
      if (is_club()) check_club_views(game);
      return;
    }
    RC_ASSERT(rows_in_view(path_, "call, number", "draws") == numbered_rows(game["drawn"]));
    RC_ASSERT(rows_in_view(path_, "card, player, json(grid)", "cards") ==
              rows_in_json(game["cards"], {"card", "player", "grid"}));
    RC_ASSERT(
        rows_in_view(path_, "prize, player, card, call, number, amount_cents, goods", "wins") ==
        rows_in_json(game["wins"], {"prize", "player", "card", "call", "number", "amount_cents", "goods"}));
    const std::vector<std::string> of_a_prize{"prize", "amount_cents", "share_basis_points", "goods",
                                              "winning_cards"};
    RC_ASSERT(rows_in_view(path_, join(of_a_prize, ", "), "prizes") ==
              rows_in_json(game["prizes"], of_a_prize));
    RC_ASSERT(rows_in_view(path_, "card", "cards WHERE disqualified").size() == game["disqualified"].size());
    RC_ASSERT(rows_in_view(path_, "amount_cents, within, json(iif(won, 'true', 'false'))", "jackpots") ==
              rows_in_json(game["jackpot"].is_null() ? Json::array() : Json::array({game["jackpot"]}),
                           {"amount_cents", "within", "won"}));
  }

  void check_wins() const {
    const Json game = straight_.json();
    if (!game.contains("wins") || !game["claims"].is_null()) return;
    const BruteForce counted(game, straight_.record().secret, calls());
    RC_ASSERT(wins_in(game["wins"], game["disqualified"]) == counted.wins);
    RC_ASSERT(counted.has_paid_jackpot == (!game["jackpot"].is_null() && game["jackpot"]["won"] == true));
  }

  /// Its order of prizes, those that were won, the fate of its jackpot, and the types of its events.
  std::set<std::string> what_happened() const {
    const Json game = straight_.json();
    std::set<std::string> seen{game["prize_order"]};
    if (!game["jackpot"].is_null())
      seen.insert(game["jackpot"]["won"] == true ? "jackpot won" : "jackpot lost");
    for (const Json& win : game["wins"]) seen.insert(win["prize"]);
    for (const StoredEvent& event : straight_.record().events) seen.insert(event.type);
    return seen;
  }

  void check_history() {
    Service service(path_);
    const Audit audit = verify(service, {.all = true}, {});
    RC_LOG() << json_text(present::audit_json(audit)) << '\n';
    RC_ASSERT(audit.faults.empty());

    auto& [move, then] = *std::next(shown_.begin(), std::ssize(shown_) / 2);
    if (then.contains("fairness") && !straight_.common().is_over()) then["fairness"]["secret"] = nullptr;
    RC_ASSERT(json_text(History::rebuilt(service.record({}), move).json()) == then.dump());

    // Move by move, an undo takes a way back, where a whole log is folded afresh.
    for (History walked(service.record({})); !walked.at_end();) {
      if (!is_undo(walked.advance().front())) continue;
      Json by_way_back;
      Json afresh;
      walked.game().describe({}, by_way_back);
      walked.game_after(walked.move()).describe({}, afresh);
      RC_ASSERT(json_text(by_way_back) == json_text(afresh));
    }

    std::vector<std::string> lines;
    dump(service, {}, true, [&](std::string_view line) { lines.emplace_back(line); }, {});
    Service other(scratch_.file("other.db"));
    auto line = lines.begin();
    load(other, [&] { return line == lines.end() ? std::nullopt : std::optional<std::string_view>(*line++); },
         {});
    RC_ASSERT(other.record({}).events == service.record({}).events);
    RC_ASSERT(json_text(other.open({}).json()) == json_text(straight_.json()));
  }

  void check_rematch() const {
    Service service(path_);
    const bool has_pot_to_fund = live_.back().value("pot_share_basis_points", Json()).is_number();
    Json request{{"command", "rematch"}, {"ahead", straight_.common().is_running()}};
    if (has_pot_to_fund) request["price"] = 1;
    service.move(request);
    RC_ASSERT(verify(service, {.game = "2"}, {}).faults.empty());
  }

 private:
  bool is_club() const { return straight_.common().identity.rules == "club"; }

  void check_tables() const {
    const Json& game = live_.back();
    const ClubModel& model = models_.back();
    RC_ASSERT(rows_in_json(game["leaderboard"], {"player", "place", "to_par", "class", "class_place", "team",
                                                 "handicap", "net", "net_place"}) == model.leaderboard());
    RC_ASSERT(rows_in_json(game["teams"], {"team", "total", "place"}) == model.teams());
    RC_ASSERT(game["playoffs"].size() == model.playoffs());
    for (const char* fact : {"season", "course", "team_best"})
      RC_ASSERT(game[fact].dump() == model.details()[fact].dump());
  }

  void check_club_views(const Json& game) const {
    RC_ASSERT(rows_in_view(path_, "season, date, course, json(par), team_best", "games") ==
              rows_in_json(Json::array({game}), {"season", "date", "course", "par", "team_best"}));
    RC_ASSERT(rows_in_view(path_, "name, class, team, handicap", "players") ==
              rows_in_json(game["leaderboard"], {"player", "class", "team", "handicap"}));
    if (game["status"] == "playing") return;
    const std::vector<std::string> columns{"player", "to_par", "class", "class_place", "team", "handicap"};
    RC_ASSERT(rows_in_view(path_, join(columns, ", "), "results") ==
              rows_in_json(game["leaderboard"], columns));
    RC_ASSERT(std::ranges::includes(
        rows_in_json(game["leaderboard"], {"player", "net", "net_place"}),
        rows_in_view(path_, "player, net, net_place", "results WHERE handicap IS NOT NULL")));
  }

  bool would_change_awards(const Json& correction) const {
    Json game = live_.back();
    if (game["status"] != "playing" || std::ranges::count(game["drawn"], correction["number"]) > 0)
      return false;
    std::ranges::replace(game["drawn"], correction["instead_of"], correction["number"]);
    return BruteForce(game, straight_.record().secret, calls()).wins !=
           wins_in(game["wins"], game["disqualified"]);
  }

  Calls calls() const {
    Calls calls;
    auto& first_call = calls.first;
    for (std::size_t at = 1; at < live_.size(); ++at) {
      const Json& before = live_[at - 1];
      const std::size_t next_call = before["drawn"].size() + 1;
      const Rows cards_before = rows_in_json(before["cards"], {"card"});
      for (const Json& card : live_[at]["cards"]) {
        if (!cards_before.contains(Json::array({card["card"]}).dump())) first_call[card["card"]] = next_call;
      }
      if (rows_in_json(before["prizes"], {"prize"}) != rows_in_json(live_[at]["prizes"], {"prize"}))
        first_call["prizes"] = next_call;
      for (const Json& label : live_[at]["disqualified"]) calls.disqualified.emplace(label, next_call - 1);
    }
    return calls;
  }

  Verdict verdict_on(const Json& claim) const {
    std::vector<Json> claims;
    std::ranges::copy_if(requests_, std::back_inserter(claims),
                         [](const Json& made) { return made["command"] == "claim"; });
    return ClaimsOracle(live_.back(), straight_.record().secret, calls().first, claims).judge(claim);
  }

  /// Under claims, a move gives the wins of the oracle's verdict, and so none unless it is a claim.
  void check_claimed_wins(const Verdict& verdict) const {
    RC_ASSERT(verdict.code.empty());
    const Json& game = live_.back();
    if (!game.contains("claims") || game["claims"].is_null()) return;
    const auto wins_before = std::ssize(live_[live_.size() - 2]["wins"]);
    const std::vector<Json> new_wins(game["wins"].begin() + wins_before, game["wins"].end());
    RC_ASSERT(wins_in(new_wins, Json::array()) == verdict.wins);
    if (verdict.wins.empty()) return;
    RC_ASSERT(game["open_prizes"].dump() == verdict.open_prizes.dump());
    RC_ASSERT(is_finished() == verdict.open_prizes.empty());
  }

  /// The same request, given to a game that has never left memory, must do the same.
  void check_move(const Json& request, const Reply& reply, const Verdict& verdict) {
    const auto moves = straight_.game().decide(Field(request, "request"), straight_.record().secret);
    RC_ASSERT(static_cast<bool>(moves));
    for (const EncodedMove& move : *moves) {
      straight_.extend({move}, reply.events.front().recorded_at);
      shown_[straight_.move()] = live_.emplace_back(straight_.json());
      requests_.push_back(request);
      models_.push_back(models_.back());
      if (is_club()) models_.back().enter(request, live_.back());
      check_claimed_wins(verdict);
    }
    RC_ASSERT(straight_.record().events == reply.history.record().events);
    RC_ASSERT(json_text(straight_.json()) == json_text(reply.history.json()));
    strokes_ += request["command"] == "hit" ? 1 : 0;
  }

  void check_undo(const Reply& reply) {
    live_.pop_back();
    requests_.pop_back();
    models_.pop_back();
    RC_ASSERT(!live_.empty());
    RC_ASSERT(without_move(reply.history.json()).dump() == without_move(live_.back()).dump());
    const auto& events = straight_.record().events;
    strokes_ -= std::ranges::find(events, move_undone_by(reply.events.front()), &StoredEvent::move)->type ==
                        "stroke_played"
                    ? 1
                    : 0;
    straight_.extend({{reply.events.front()}}, reply.events.front().recorded_at);
    RC_ASSERT(json_text(straight_.json()) == json_text(reply.history.json()));
    shown_[straight_.move()] = straight_.json();
  }

  Scratch scratch_;
  std::string path_ = scratch_.file("games.db");
  RandomPlayer player_;
  Json creation_;
  History straight_;
  /// The game after each move that stands, and after every move.
  std::vector<Json> live_;
  std::map<int, Json> shown_;
  /// What was asked for in each move that stands, after the first.
  std::vector<Json> requests_;
  /// Of a club match, after each move that stands.
  std::vector<ClubModel> models_{1};
  std::size_t strokes_ = 0;
};

}  // namespace

TEST_CASE("random games resume, undo, refuse, verify and show in SQL as they should", "[service]") {
  // Set RC_PARAMS to play other games, or more.
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  for (const Variant& variant : catalog()) {
    int finished = 0;
    const bool holds = rc::check(std::string(variant.rules), [&] {
      RandomGame game(variant, Focus::every_move);
      bool has_finished = false;
      for (int moves = *rc::gen::resize(100, rc::gen::inRange(1, 100)); moves > 0; --moves) {
        game.play_one_move();
        has_finished = has_finished || game.is_finished();
        if (moves % 10 == 1) game.check_views();
      }
      game.check_wins();
      game.check_history();
      game.check_rematch();
      finished += has_finished ? 1 : 0;
    });
    CAPTURE(variant.rules);
    CHECK(holds);
    CHECK(finished > 0);
  }
}

TEST_CASE("random claims are judged as by brute force", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::string> claim_outcomes;
  for (const char* rules : {"tombola", "bingo", "uk", "tambola", "loto"}) {
    const bool holds = rc::check(rules, [&] {
      RandomGame game(variant_with_rules(rules), Focus::claims);
      for (int moves = 0; moves < 30; ++moves) claim_outcomes.insert(game.play_one_move());
    });
    CHECK(holds);
  }
  for (const char* outcome : {"alone", "tie", "lot", "by hand", "shop alone", "shop tie", "shop by hand",
                              "false_claim", "too_late", "bad_usage"}) {
    CAPTURE(outcome);
    CHECK(claim_outcomes.contains(outcome));
  }
}

TEST_CASE("random ties, row rules, patterns and jackpots are settled as by brute force", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::string> seen;
  for (const char* rules : {"tombola", "bingo", "uk", "tambola", "loto"}) {
    const bool holds = rc::check(rules, [&] {
      RandomGame game(variant_with_rules(rules), Focus::ties);
      for (int moves = 0; moves < 2; ++moves) game.play_one_move();
      RC_ASSERT(game.is_finished());
      game.check_wins();
      seen.merge(game.what_happened());
    });
    CHECK(holds);
  }
  for (const char* thing :
       {"any", "ladder", "jackpot won", "jackpot lost", "either", "some", "row", "star", "double_quine"}) {
    CAPTURE(thing);
    CHECK(seen.contains(thing));
  }
}

TEST_CASE("random disqualifications and corrected balls leave the wins of a brute force", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::string> seen;
  const bool holds = rc::check("tambola", [&] {
    RandomGame game(variant_with_rules("tambola"), Focus::corrections);
    for (int moves = 1; moves <= 60; ++moves) {
      seen.insert(game.play_one_move());
      if (moves % 20 == 0) game.check_wins();
    }
    game.check_views();
    game.check_history();
    seen.merge(game.what_happened());
  });
  CHECK(holds);
  for (const char* thing : {"number_corrected", "changes awards", "prize_reopened"}) {
    CAPTURE(thing);
    CHECK(seen.contains(thing));
  }
}

TEST_CASE("random play-offs are settled, replaced and dropped as in a model", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::size_t> standing_at_once;
  const bool holds = rc::check("club", [&] {
    RandomGame game(variant_with_rules("club"), Focus::ties);
    for (int moves = 1; moves <= 60; ++moves) {
      game.play_one_move();
      standing_at_once.insert(game.playoffs());
      if (moves % 10 == 0) game.check_views();
    }
    game.check_history();
  });
  CHECK(holds);
  CHECK(standing_at_once.contains(2));
}

TEST_CASE("random evenings add up as in a ledger", "[service]") {
  setenv("RC_PARAMS", "seed=1 max_success=8", 0);
  std::set<std::string> sums;
  for (const char* rules : {"tombola", "uk"}) {
    const bool holds = rc::check(rules, [&] {
      RandomEvening evening(variant_with_rules(rules), any_seed());
      for (int moves = 1; moves <= 48; ++moves) {
        evening.play_one_move();
        if (moves % 8 == 0) sums.merge(evening.check_money());
      }
      evening.check_history();
    });
    CHECK(holds);
  }
  for (const char* sum : {"takings of 4", "prizes of 3", "taken by piero", "paid by ", "won by player 1"}) {
    CAPTURE(sum);
    CHECK(sums.contains(sum));
  }
  CHECK_FALSE(sums.contains("unclaimed"));
}

}  // namespace gamelog::testing
