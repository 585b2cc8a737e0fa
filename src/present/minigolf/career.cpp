#include "present/minigolf/career.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/points.hpp"
#include "present/minigolf/standings.hpp"
#include "present/minigolf/tables.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

/// A place in a match under way is none yet.
std::optional<int> final_place(const Outing& outing) {
  return outing.match->is_over() ? std::optional(outing.tally.place) : std::nullopt;
}

/// A round of fewer holes says how many it had.
std::string rounds_text(const Outing& outing, const Display& display) {
  Lines parts;
  for (const auto& [total, holes] : outing.tally.rounds) {
    if (holes == 0) continue;
    parts.push_back(holes == outing.match->planned.holes
                        ? std::to_string(total)
                        : fmt::format("{} ({})", total, display.say(plural("{} hole", "{} holes", holes))));
  }
  const std::string& name = outing.match->players.name(outing.tally.player);
  return join(parts, ", ") + label_of(*outing.match, outing.tally, display).substr(name.size());
}

/// Before the points, where they explain those.
void add_net_places(const Career& career, Table& table, const Display& display) {
  const auto is_on_net = [](const Outing& outing) {
    return outing.match->settings.details.points.value_or(PointsScheme()).on == PointsOn::net;
  };
  if (std::ranges::none_of(career.outings, is_on_net)) return;
  table.header.insert(table.header.end() - 1, display.say("Net place"));
  for (auto row = table.rows.begin(); const Outing& outing : career.outings) {
    row->insert(row->end() - 1, final_place(outing) ? cell_of(outing.tally.net_place) : Cell());
    ++row;
  }
}

std::optional<Plot> plot_of(const Career& career, const Display& display) {
  const bool has_par = std::ranges::all_of(career.outings, [](const Outing& outing) {
    return outing.full_rounds.empty() || outing.match->settings.par() > 0;
  });
  Series series{career.player, {}};
  for (const Outing& outing : career.outings) {
    for (const FullRound& round : outing.full_rounds)
      series.values.push_back(has_par ? round.to_par : round.total);
  }
  if (series.values.empty()) return std::nullopt;
  return Plot{display.say(has_par ? phrase("Each full round, against par")
                                  : phrase("The strokes of each full round")),
              display.say("Rounds"),
              count_of(series.values),
              {series},
              has_par ? Plot::Of::differences : Plot::Of::counts};
}

}  // namespace

Json career_json(const Career& career) {
  return json_list(career.outings, [](const Outing& outing) {
    const auto& [match, tally, rounds] = outing;
    return Json{{"game", match->id},
                {"date", match->date},
                {"course", match->settings.details.course},
                {"total", tally.total},
                {"holes_played", tally.holes_played},
                {"full_rounds", json_list(rounds, &FullRound::total)},
                {"to_par", tally.to_par},
                {"place", final_place(outing)},
                {"points", tally.award ? points_json(tally.award->value()) : Json()}};
  });
}

Report career_report(const Career& career, const Display& display) {
  Section section{display.say("Rounds"),
                  {{display.say("Date"), display.say("Course"), display.say("Strokes"), display.say("To par"),
                    display.say("Place"), display.say("Points")}}};
  for (const Outing& outing : career.outings) {
    const auto& [match, tally, rounds] = outing;
    section.table.rows.push_back(
        {day_of(*match, display), match->settings.details.course.value_or(""), rounds_text(outing, display),
         tally.to_par ? Cell(Signed{*tally.to_par}) : Cell(), cell_of(final_place(outing)),
         tally.award ? briefly(points_figure(tally.award->value())) : Cell()});
  }
  add_net_places(career, section.table, display);
  for (const auto& [match, round] : best_rounds_of(career)) {
    const Message holes = plural("{} hole", "{} holes", match->settings.holes);
    const auto& course = match->settings.details.course;
    section.lines.push_back(display.say("Best round ({}): {}, {}.",
                                        course ? joined({*course, holes}, ", ") : holes, round.total,
                                        day_of(*match, display)));
  }
  return {.title = career.player, .sections = {section}, .plot = plot_of(career, display)};
}

}  // namespace gamelog::present
