#include "present/all_games.hpp"

#include "core/util.hpp"
#include "present/common_text.hpp"
#include "present/presenters.hpp"

namespace gamelog::present {

Table all_games_table() {
  return {{"game", "name", "kind", "rules", "date", "status", "player", "total", "place", "winner"}};
}

void add_rows(Table& all, const History& game) {
  const CommonState& common = game.common();
  const std::string status(common.voided ? "voided" : name_in(status_names, common.status));
  for (const Standing& standing :
       game.game().visit([](auto, const auto& state) { return standings_of(state); })) {
    all.rows.push_back({game.id(), cell_of(common.identity.name), common.identity.kind, common.identity.rules,
                        cell_of(game.date()), status, common.players.name(standing.player), standing.total,
                        standing.place, standing.winner && status == "finished" ? 1 : 0});
  }
}

void add_sections(Report& all, Report own, const std::string& title) {
  append(own.summary, own.notes.items);
  // The last line of the small print only names the game again.
  own.summary.insert(own.summary.end(), own.small_print.begin(), own.small_print.end() - 1);
  all.sections.push_back({.heading = title, .lines = std::move(own.summary)});
  for (Section& section : own.sections) {
    section.heading = fmt::format("{} · {}", title, section.heading);
    all.sections.push_back(std::move(section));
  }
}

}  // namespace gamelog::present
