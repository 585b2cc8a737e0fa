#include "app/till.hpp"

#include <vector>

#include "games/tombola/rules.hpp"
#include "present/tombola/door.hpp"
#include "service/queries.hpp"

namespace gamelog::app {
namespace {

Cents takings_of(const std::vector<tombola::State>& games) {
  std::vector<const tombola::State*> states;
  for (const tombola::State& game : games) states.push_back(&game);
  return tombola::accounts_of(states, {}).total.takings;
}

}  // namespace

Cents takings_lost_by_voiding(Service& service, const GameChoice& choice) {
  std::vector<tombola::State> games;
  for (GameRecord& record : games_linked_through_voided(service, service.entry(choice, "evening").id))
    games.push_back(History::rebuilt(std::move(record)).game().state<tombola::Rules>());
  const Cents before = takings_of(games);
  games.front().voided.emplace();
  return before - takings_of(games);
}

Json SellersDoor::now(Service& service, GameId evening, const Field& request) {
  if (auto newest = newest_event(service); evening != evening_ || newest != as_of_) {
    door_ = std::make_shared<const present::Door>(evening_of(service, evening));
    evening_ = evening;
    as_of_ = std::move(newest);
  }
  return door_->json(request);
}

}  // namespace gamelog::app
