#include "present/common_text.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog::present {

void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

Lines winners_lines(const CommonState& game, const Display& display) {
  const std::vector<std::string> winners = winners_of(game);
  if (game.status != Status::finished || game.voided || winners.empty()) return {};
  return {
      display.cheer(display.say(plural("Winner: {1}", "Winners: {1}", winners.size(), join(winners, ", "))))};
}

Lines voided_lines(const std::optional<GameVoided>& voided, const Display& display) {
  if (!voided) return {};
  Lines lines{display.say("The game is voided, and counts in no results.")};
  if (voided->reason) lines.push_back(display.say("Reason: {}", *voided->reason));
  return lines;
}

Lines arrival_lines(const std::vector<PlayerJoined>& joined, const std::vector<PlayerRenamed>& renamed,
                    const Display& display) {
  Lines lines;
  std::vector<std::string> names;
  for (const PlayerJoined& event : joined) {
    if (!event.listed_last) names.push_back(event.name);
  }
  if (!names.empty())
    lines.push_back(
        display.say(names.size() == 1 ? phrase("{} joins.") : phrase("Players: {}."), some_of(names)));
  for (const PlayerRenamed& event : renamed)
    lines.push_back(display.say("{} is now called {}.", event.former_name, event.name));
  return lines;
}

Lines closing_lines(const CommonState& game, const std::vector<GameFinished>& finished,
                    const std::vector<GameEnded>& ended, const Display& display) {
  if (!ended.empty()) return {display.say("The game is ended early.")};
  if (finished.empty()) return {};
  Lines lines{display.say("The game is finished.")};
  append(lines, winners_lines(game, display));
  return lines;
}

}  // namespace gamelog::present
