#include "present/audit.hpp"

#include <map>

#include "core/text.hpp"

namespace gamelog::present {
namespace {

Message place_of(const Finding& finding, GameId own_game) {
  if (finding.game == 0) return message("the file");
  if (finding.move == 0) return message("game {}", finding.game);
  return finding.game == own_game ? message("move {}", finding.move)
                                  : message("game {}, move {}", finding.game, finding.move);
}

/// A game's routine findings of one kind become one, in the place of the first.
std::vector<Finding> condensed(const std::vector<Finding>& findings) {
  std::map<std::pair<GameId, std::string>, std::size_t> counts;
  for (const Finding& finding : findings) {
    if (finding.summed_up != nullptr) ++counts[{finding.game, finding.kind}];
  }
  std::vector<Finding> fewer;
  for (const Finding& finding : findings) {
    if (finding.summed_up == nullptr) {
      fewer.push_back(finding);
    } else if (const std::size_t count = std::exchange(counts[{finding.game, finding.kind}], 0); count > 0) {
      fewer.push_back({finding.game, 0, finding.kind, finding.summed_up(count)});
    }
  }
  return fewer;
}

std::vector<std::string> findings_lines(const std::vector<Finding>& findings, GameId own_game,
                                        const Display& display) {
  std::vector<std::string> lines;
  for (const Finding& finding : condensed(findings))
    lines.push_back(escape_unprintable(display.say(located(place_of(finding, own_game), finding.message))));
  return lines;
}

std::string findings_text(const Phrase& heading, const std::vector<Finding>& findings,
                          const Display& display) {
  std::string text = findings.empty() ? "" : display.say(heading) + ":\n";
  for (const std::string& line : findings_lines(findings, 0, display)) text += "  " + line + '\n';
  return text;
}

std::string seal_text(const SealFound& found, const Display& display) {
  return display.say(plural("The seal holds: game {1} is unchanged up to move {2}, and {0} move followed.",
                            "The seal holds: game {1} is unchanged up to move {2}, and {0} moves followed.",
                            found.moves_after, found.game, found.seal.move)) +
         '\n';
}

Json finding_json(const Finding& finding) {
  return Json{{"game", finding.game == 0 ? Json() : Json(finding.game)},
              {"move", finding.move == 0 ? Json() : Json(finding.move)},
              {"kind", finding.kind},
              {"message", Display{.front_end = FrontEnd::api}.say(finding.message)}};
}

}  // namespace

List notes_list(const std::vector<Finding>& notes, GameId own_game, const Display& display) {
  return {display.say("Worth knowing"), findings_lines(notes, own_game, display)};
}

std::string audit_text(const Audit& audit, const Display& display) {
  const Message checked =
      audit.games == 1 ? message("game {}", audit.last_game) : plural("{} game", "{} games", audit.games);
  const Message outcome =
      audit.faults.empty()
          ? message("all is as the rules decide.")
          : plural("{} fault. Nothing was changed.", "{} faults. Nothing was changed.", audit.faults.size());
  return findings_text(phrase("Lawful, but worth knowing"), audit.notes, display) +
         findings_text(phrase("Faults"), audit.faults, display) +
         (audit.sealed ? seal_text(*audit.sealed, display) : "") +
         display.say(plural("Checked {} move of {}: {}", "Checked {} moves of {}: {}", audit.moves, checked,
                            outcome)) +
         '\n';
}

Json audit_json(const Audit& audit) {
  Json json{{"ok", audit.faults.empty()},
            {"games", audit.games},
            {"moves", audit.moves},
            {"faults", json_list(audit.faults, finding_json)},
            {"notes", json_list(audit.notes, finding_json)}};
  if (const auto& found = audit.sealed) {
    json["seal"] =
        Json{{"game", found->game}, {"move", found->seal.move}, {"moves_after", found->moves_after}};
  }
  return json;
}

}  // namespace gamelog::present
