#include "present/audit.hpp"

#include "core/text.hpp"

namespace gamelog::present {
namespace {

Message place_of(const Finding& finding) {
  if (finding.game == 0) return message("the file");
  return finding.move == 0 ? message("game {}", finding.game)
                           : message("game {}, move {}", finding.game, finding.move);
}

std::string findings_text(const Phrase& heading, const std::vector<Finding>& findings,
                          const Display& display) {
  std::string text = findings.empty() ? "" : display.say(heading) + ":\n";
  for (const Finding& finding : findings)
    text += "  " + escape_unprintable(display.say(located(place_of(finding), finding.message))) + '\n';
  return text;
}

std::string seal_text(const SealFound& found, const Display& display) {
  return display.say(plural("The seal holds: game {1} is unchanged up to move {2}, and {0} move followed.",
                            "The seal holds: game {1} is unchanged up to move {2}, and {0} moves followed.",
                            found.moves_after, found.game, found.seal.move)) +
         '\n';
}

JsonText finding_json(const Finding& finding) {
  return JsonObject{{"game", finding.game == 0 ? JsonText() : JsonText(finding.game)},
                    {"move", finding.move == 0 ? JsonText() : JsonText(finding.move)},
                    {"kind", finding.kind},
                    {"message", Display{.front_end = FrontEnd::api}.say(finding.message)}};
}

}  // namespace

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

JsonText audit_json(const Audit& audit) {
  JsonObject json{{"ok", audit.faults.empty()},
                  {"games", audit.games},
                  {"moves", audit.moves},
                  {"faults", JsonText::list(audit.faults, finding_json)},
                  {"notes", JsonText::list(audit.notes, finding_json)}};
  if (const auto& found = audit.sealed) {
    json.add(
        "seal",
        JsonObject{{"game", found->game}, {"move", found->seal.move}, {"moves_after", found->moves_after}});
  }
  return json;
}

}  // namespace gamelog::present
