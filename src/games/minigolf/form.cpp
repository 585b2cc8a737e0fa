#include "games/minigolf/form.hpp"

#include <algorithm>
#include <ranges>

#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {
namespace {

constexpr std::size_t most_rounds = 5;
constexpr std::int64_t percent_allowed = 80;

void add_rounds(const State& match, const std::string& date, const std::string& name, Form& form) {
  const auto player = form.size() < most_rounds ? match.players.find_alike(name) : std::nullopt;
  const std::vector<FullRound> rounds = player ? full_rounds_of(match, *player) : std::vector<FullRound>();
  for (const FullRound& round : rounds | std::views::reverse | std::views::take(most_rounds - form.size()))
    form.push_back({date, match.settings.details.course, round.to_par});
}

}  // namespace

int handicap_from(const Form& form) {
  if (form.size() < fewest_rounds) return 0;
  std::int64_t to_par = 0;
  for (const FormRound& round : form) to_par += round.to_par;
  const auto strokes = rounded_quotient<std::int64_t>(percent_allowed * to_par, 100 * std::ssize(form));
  return static_cast<int>(std::clamp(strokes, -limits::handicap.most, limits::handicap.most));
}

std::vector<Form> forms_of(const std::vector<std::string>& players, const Identity& own,
                           const Settings& planned, const OtherGames<State>& others) {
  std::vector<Form> forms(players.size());
  const std::string own_date = planned.details.date.value_or(others.today());
  others.latest_first(
      own.rules, std::nullopt, [&](const State& match, const std::optional<std::string>& date) {
        const bool counts = date && *date <= own_date && match.settings.par() > 0 &&
                            match.settings.holes == planned.holes && match.identity.uuid != own.uuid;
        for (std::size_t at = 0; counts && at < players.size(); ++at)
          add_rounds(match, *date, players[at], forms[at]);
        return std::ranges::any_of(forms, [](const Form& form) { return form.size() < most_rounds; });
      });
  return forms;
}

}  // namespace gamelog::minigolf
