#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "service/service.hpp"

// A dump is JSON Lines. Each game has a header, its events, its keys, and a trailer that seals them.
namespace gamelog {

inline constexpr std::string_view dump_format = "gamelog-dump";
inline constexpr int dump_version = 3;

using LineSink = std::function<void(std::string_view line)>;

/// Gives the next line, without its end; nothing after the last.
using LineSource = std::function<std::optional<std::string_view>()>;

struct DumpedGame {
  GameRecord record;
  std::vector<KeyRecord> keys;
};

/// By uuid, the last event of each game in a dump.
using LastEvents = std::map<std::string, StoredEvent>;

/// Writes one game, or all in the order in which they were last played.
/// Returns why any game had to be left out: a damaged one does not hold the others back. `not_yet_covered`
/// has the games of a dump that this one replaces; each that is written at least as far is removed from it.
std::vector<Refusal> dump(Service& service, const GameChoice& choice, bool all, const LineSink& write,
                          const ProgressReport& progress, LastEvents* not_yet_covered = nullptr);

/// Reads a dump, and hands over each game once its structure has proved sound.
/// Throws `bad_file`, with the line's number, at the first fault.
void read_dump(const LineSource& next_line, const std::function<void(const DumpedGame&)>& take);

}  // namespace gamelog
