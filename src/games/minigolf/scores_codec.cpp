#include "games/minigolf/scores_codec.hpp"

#include <algorithm>
#include <map>

#include "core/file_place.hpp"
#include "core/text.hpp"
#include "games/common/request_codec.hpp"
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

Message place_of(const Entry& entry, const Settings& settings) {
  if (settings.rounds == 1) return message("{}, hole {}", entry.player, entry.hole);
  return message("{}, round {}, hole {}", entry.player, entry.round, entry.hole);
}

void read_card(const Field& card, const std::string& name, Create& command) {
  const int cap = command.settings.cap.value_or(usual_cap);
  constexpr int whole_card = 0;
  std::map<int, int> sums;
  for (const Field& cell : card["scores"].items()) {
    const Entry entry =
        read_entry({name, cell["round"].integer(1), cell["hole"].integer(1)}, cell["strokes"]);
    const int strokes = entry.picked_up ? cap : entry.strokes.value_or(0);
    if (strokes > cap) {
      fail(Code::bad_file,
           message("{} ({}): {} is over the cap of {}", spelled_place_message(cell["at"].text()),
                   place_of(entry, command.settings), strokes_message(entry), cap) +
               (entry.as_written ? message("correct it")
                                 : message("correct it, or raise {} to {}", options::cap, strokes)));
    }
    sums[entry.round] += strokes;
    sums[whole_card] += strokes;
    command.entries.push_back(entry);
  }
  for (const Field& stated : card["totals"].items()) {
    const int round = stated["round"] ? stated["round"].integer(1) : whole_card;
    if (const int total = stated["total"].integer(0); total != sums[round]) {
      fail(Code::bad_file, "{}: {} is given as {}, but the holes add up to {}; correct one of them",
           spelled_place_message(stated["at"].text()),
           round == whole_card ? message("the total of {}", name)
                               : message("the total of {} in round {}", name, round),
           total, sums[round]);
    }
  }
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
  command.settings.holes = size_from_file(request, options::holes, limits::holes);
  command.settings.rounds = size_from_file(request, options::rounds, limits::rounds);
  for (const Field& card : request[options::scores]["players"].items()) {
    const std::string name = read_player_name(card["name"]);
    const auto same = [folded = fold_case(name)](const std::string& other) {
      return fold_case(other) == folded;
    };
    if (std::ranges::none_of(command.players, same)) command.players.push_back(name);
    limits::golfers.enforce(command.players.size());
    if (card["withdrawn"].flag()) command.withdrawn.push_back(name);
    read_card(card, name, command);
  }
}

}  // namespace gamelog::minigolf
