#include "games/minigolf/scores_codec.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/request_codec.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/details_codec.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {
namespace {

int size_from_file(const Field& request, const Option& option, const Limit& limit) {
  const int in_file = request[options::scores][option].count(1, limit);
  const int asked = request[option] ? request[option].count(1, limit) : in_file;
  if (asked < in_file) {
    fail(Code::bad_file, "{0} says {1}, but the scorecard has {2}; leave {0} out", option, asked, in_file);
  }
  return asked;
}

/// "sunday.csv: line 3".
Message place_in(const Field& source, const Field& at) {
  const int row = at.integer(0);
  return located(source["file"].text(),
                 source["has_records"].flag() ? message("record {}", row) : message("line {}", row));
}

Message player_and_hole(const Entry& entry, const Settings& settings) {
  if (settings.rounds == 1) return message("{}, hole {}", entry.player, entry.hole);
  return message("{}, round {}, hole {}", entry.player, entry.round, entry.hole);
}

struct Strokes {
  int counted = 0;
  int pick_ups = 0;

  int under(int cap) const { return counted + (pick_ups * cap); }
};

struct StatedTotal {
  Message about;
  int total;
  Strokes strokes;
  Field at;
};

/// What the scorecard says that must agree with the cap.
struct CapConstraints {
  int highest = 0;
  std::vector<std::pair<Entry, Field>> over_cap{};
  std::vector<StatedTotal> totals{};
};

void read_card(const Field& source, const Field& card, const std::string& name, Create& command,
               CapConstraints& constraints) {
  constexpr int whole_card = 0;
  constexpr int most_in_a_round = limits::holes.most * limits::cap.most;
  std::map<int, Strokes> sums;
  for (const Field& cell : card["scores"].items()) {
    const Entry entry =
        read_entry({name, cell["round"].integer(1), cell["hole"].integer(1)}, cell["strokes"]);
    const int strokes = entry.strokes.value_or(0);
    if (strokes > command.settings.cap) constraints.over_cap.emplace_back(entry, cell["at"]);
    if (!entry.as_written) constraints.highest = std::max(constraints.highest, strokes);
    for (const int round : {entry.round, whole_card}) {
      sums[round].counted += strokes;
      sums[round].pick_ups += entry.picked_up ? 1 : 0;
    }
    command.entries.push_back(entry);
  }
  for (const Field& stated : card["totals"].items()) {
    const int round = stated["round"] ? stated["round"].integer(1) : whole_card;
    const int total = stated["total"].integer(0);
    if (stated["stands_alone"].flag()) {
      command.totals.push_back({name, round, total, place_in(source, stated["at"])});
      for (const int part : {round, whole_card}) sums[part].counted += std::min(total, most_in_a_round);
      continue;
    }
    constraints.totals.push_back({round == whole_card ? message("the total of {}", name)
                                                      : message("the total of {} in round {}", name, round),
                                  total, sums[round], stated["at"]});
  }
}

/// The lowest cap that no score passes, and with which the pick-ups add up to the stated totals.
std::optional<int> cap_that_fits(const CapConstraints& constraints) {
  for (int cap = std::max(constraints.highest, 1); !limits::cap.passed_by(cap); ++cap) {
    const auto agrees = [&](const StatedTotal& stated) {
      return stated.strokes.pick_ups == 0 || stated.strokes.under(cap) == stated.total;
    };
    if (std::ranges::all_of(constraints.totals, agrees)) return cap;
  }
  return std::nullopt;
}

std::vector<Message> faults_in(const CapConstraints& constraints, const Settings& settings,
                               const Field& source) {
  const int cap = settings.cap.value_or(usual_cap);
  const std::optional<int> fitting = cap_that_fits(constraints);
  std::vector<Message> faults;
  for (const auto& [entry, at] : constraints.over_cap) {
    faults.push_back(message("{} ({}): {} is over the cap of {}", place_in(source, at),
                             player_and_hole(entry, settings), strokes_message(entry), cap) +
                     (entry.as_written ? message("correct it")
                                       : message("correct it, or raise {} to {}", options::cap,
                                                 fitting.value_or(constraints.highest))));
  }
  const bool has_advised_a_cap = !faults.empty() && fitting;
  for (const auto& [about, total, strokes, at] : constraints.totals) {
    if (total == strokes.under(has_advised_a_cap ? *fitting : cap)) continue;
    const Message fault = message("{}: {} is given as {}, but the holes add up to {}; correct one of them",
                                  place_in(source, at), about, total, strokes.under(cap));
    const bool cap_explains_it = strokes.pick_ups > 0 && fitting;
    faults.push_back(cap_explains_it
                         ? fault + message("if a pick-up scores {0}, set {1} to {0}", *fitting, options::cap)
                         : fault);
  }
  return faults;
}

std::optional<std::string> text_if_any(const Field& field) {
  return field ? std::optional(field.text()) : std::nullopt;
}

/// Only one who has a score can miss the cut, and only one who has none was absent.
Exit exit_in(const Field& card) {
  const auto exit = static_cast<Exit>(card["exit"].choice(exit_names));
  const bool has_a_score = card["scores"].size() + card["totals"].size() > 0;
  return exit == (has_a_score ? Exit::absent : Exit::cut) ? Exit::withdrew : exit;
}

/// Holes that an option adds to the file's follow its last.
std::vector<int> read_hole_numbers(const Field& in_file, int holes) {
  std::vector<int> numbers;
  for (const Field& number : in_file.items()) numbers.push_back(number.count(1, limits::holes));
  while (!numbers.empty() && count_of(numbers) < holes) numbers.push_back(numbers.back() + 1);
  if (!numbers.empty()) limits::holes.enforce(numbers.back());
  return numbers;
}

}  // namespace

Entry read_entry(Entry place, const Field& written) {
  const std::string text = written ? fold_case(trim(written.spelling())) : "-";
  const auto strokes = parse_decimal(text);
  if (strokes.value_or(0) > 0) {
    place.strokes = static_cast<int>(std::min(strokes.value_or(0), limits::cap.most + 1));
    if (limits::cap.passed_by(*strokes)) place.as_written = text.size() > 40 ? quote(text) : text;
  } else if (text == "x") {
    place.picked_up = true;
  } else if (text != "-") {
    fail(Code::bad_value, "{} is not a score; write the strokes from 1 up, x for a pick-up, or - to clear",
         quote(text));
  }
  return place;
}

void read_scorecard(const Field& request, Create& command) {
  const Field scorecard = request[options::scores];
  if (scorecard[options::holes]) {
    command.settings.holes = size_from_file(request, options::holes, limits::holes);
    command.wanted.holes = false;
  } else {
    command.wanted = {!request[options::holes], !request[options::par], !request[options::holes]};
  }
  command.settings.rounds = size_from_file(request, options::rounds, limits::rounds);
  command.settings.hole_numbers = read_hole_numbers(scorecard["hole_numbers"], command.settings.holes);
  // An option comes before the file.
  command.settings.details =
      changed_details(changed_details({}, read_details(scorecard)).or_throw(), read_details(request))
          .or_throw();
  if (!command.settings.details.par.empty()) command.wanted.par = false;
  command.origin = {text_if_any(scorecard["digest"]), text_if_any(scorecard["id"]),
                    text_if_any(scorecard["time"])};
  CapConstraints constraints{scorecard["highest_score"].integer(0)};
  std::set<std::string> known;
  for (const std::string& name : command.players) known.insert(loosely(name));
  for (const Field& card : scorecard["players"].items()) {
    const std::string name = read_player_name(card["name"]);
    if (known.insert(loosely(name)).second) command.players.push_back(name);
    limits::golfers.enforce(command.players.size());
    if (card["exit"]) command.withdrawn.push_back({name, false, exit_in(card)});
    command.profiles.push_back({name, read_profile_change(card)});
    read_card(scorecard["at"], card, name, command, constraints);
  }
  if (const auto faults = faults_in(constraints, command.settings, scorecard["at"]); !faults.empty())
    fail(Code::bad_file, one_a_line(faults));
}

}  // namespace gamelog::minigolf
