#pragma once

#include <rapidcheck.h>

#include "app/exports.hpp"
#include "present/audit.hpp"
#include "service/ledger.hpp"
#include "service/random_play.hpp"
#include "service/verify.hpp"
#include "support/scratch.hpp"

namespace gamelog::testing {

/// Plays a game and its rematches side by side, and keeps a ledger of them.
class RandomEvening {
 public:
  RandomEvening(const Variant& variant, std::uint32_t seed) : player_(variant, seed, Focus::sales) {
    const Json request = player_.creation();
    RC_LOG() << request.dump() << '\n';
    Ledger::Game& game =
        ledger_.games.emplace_back(Ledger::Game{{Till()}, shown_in(service_.create(request))});
    game.tills.back().enter_move(request, game.shown);
  }

  void play_one_move() {
    const std::size_t id = player_.one_of(ledger_.games.size());
    const Json request = player_.next_move(ledger_.games[id - 1].shown);
    if (request["command"] == "rematch" && request["ahead"] == false && player_.one_of(4) > 1)
      play(id, {{"command", "end"}});
    play(id, request);
  }

  void play(std::size_t id, const Json& request) {
    const Ledger::Game& game = ledger_.games[id - 1];
    const bool is_running = game.shown["status"] == "playing" && game.shown["voided"] == false;
    RC_LOG() << id << ' ' << request.dump() << '\n';
    const bool is_rematch = request["command"] == "rematch";
    const bool is_unfunded = is_rematch && game.tills.back().leaves_pot_unfunded(request, game.shown);
    try {
      const Reply reply = service_.move(request, {.game = std::to_string(id)});
      RC_ASSERT(!is_unfunded);
      RC_ASSERT(!is_rematch || !is_running || request.value("ahead", false));
      is_rematch ? enter_rematch(id, request, shown_in(reply)) : enter_move(id, request, reply);
    } catch (const Error& error) {
      RC_LOG() << Display().say(error.message()) << '\n';
      RC_ASSERT(info(error.code()).exit_status < 3);
      RC_ASSERT(!is_rematch || error.code() == Code::still_playing ||
                is_unfunded == (error.code() == Code::bad_usage));
    }
    RC_ASSERT(std::cmp_equal(service_.entry({}).id, default_game_));
  }

  /// Returns the names of the sums that were not 0.
  std::set<std::string> check_money() {
    std::set<std::string> names;
    Rows evenings;
    for (std::size_t id = 1; id <= ledger_.games.size(); ++id) {
      const Ledger::Game& game = ledger_.games[id - 1];
      const Till& till = game.tills.back();
      RC_ASSERT(game.shown["takings_cents"].get<int>() == till.takings(true));
      RC_ASSERT(game.shown["pot_share_basis_points"].is_null() == !till.pot());
      if (const auto pot = till.pot()) RC_ASSERT(game.shown["pot_cents"].get<int>() == *pot);
      evenings.insert(Json::array({id, game.evening}).dump());
      if (game.evening != id) continue;
      const auto sums =
          sums_in(Json::parse(app::export_evening(service_, std::to_string(id), ExportFormat::json, {})));
      RC_ASSERT(sums == ledger_.sums_of(id));
      for (const auto& [name, cents] : sums) names.insert(name);
    }
    RC_ASSERT(rows_in_view(service_.path(), "id, evening", "games") == evenings);
    RC_ASSERT(
        rows_in_view(service_.path(),
                     "game_id, card, lower(coalesce(player, '')), lower(coalesce(seller, '')), paid_cents",
                     "sales") == rows_in_json(ledger_.sales(), {"game", "card", "player", "seller", "paid"}));
    return names;
  }

  void check_history() {
    const Audit audit = verify(service_, {.all = true}, {});
    RC_LOG() << json_text(present::audit_json(audit)) << '\n';
    RC_ASSERT(audit.faults.empty());
  }

 private:
  static Json shown_in(const Reply& reply) { return reply.history.json(); }

  void enter_move(std::size_t id, const Json& request, const Reply& reply) {
    Ledger::Game& game = ledger_.games[id - 1];
    game.shown = shown_in(reply);
    if (request["command"] == "draw" || request["command"] == "claim") default_game_ = id;
    if (request["command"] == "undo") {
      game.tills.pop_back();
    } else {
      const int moves = reply.history.move() - reply.events.front().move + 1;
      game.tills.insert(game.tills.end(), moves, Till(game.tills.back()));
      game.tills.back().enter_move(request, game.shown);
    }
    for (const Reply& followed : reply.followers) {
      Ledger::Game& next = ledger_.games[followed.history.id() - 1];
      const Ledger::Game& before = ledger_.games[next.before - 1];
      next.shown = shown_in(followed);
      next.tills.emplace_back(Till(next.tills.back()))
          .take_over(before.tills.back(), before.shown, next.shown);
    }
  }

  void enter_rematch(std::size_t id, const Json& request, const Json& shown) {
    const Ledger::Game before = ledger_.games[id - 1];
    const std::size_t next = ledger_.games.size() + 1;
    if (request["ahead"] == false) default_game_ = next;
    ledger_.games.push_back({{before.tills.back().rematch(request, before.shown, shown)},
                             shown,
                             id,
                             request.value("new_evening", false) ? next : before.evening});
    for (const char* rule : {"claims", "ties", "row_rule"}) {
      const Json expected = request.value(rule, before.shown[rule]);
      RC_ASSERT(shown[rule].dump() == (expected == "none" ? Json() : expected).dump());
    }
  }

  Scratch scratch_;
  Service service_{scratch_.file("games.db")};
  RandomPlayer player_;
  Ledger ledger_;
  std::size_t default_game_ = 1;
};

}  // namespace gamelog::testing
