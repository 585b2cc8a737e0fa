#include "app/record.hpp"

#include "app/line_reader.hpp"
#include "app/looking.hpp"
#include "core/text.hpp"
#include "service/queries.hpp"
#include "system/paths.hpp"

namespace gamelog::app {
namespace {

/// What another dump must hold to take this one's place.
LastEvents last_events_in(const std::string& dump) {
  try {
    Input input(dump);
    LastEvents last;
    LineReader lines([&] { return input.read_some(); });
    read_dump([&] { return lines.next(); },
              [&](const DumpedGame& game) { last[game.record.entry.uuid] = game.record.events.back(); });
    return last;
  } catch (const Error&) {
    fail_file_exists(dump, message("is a dump that cannot be read, and may hold moves that would be lost"));
  }
}

}  // namespace

Audit verify_record(Service& service, const GameChoice& choice, bool all, const Field& seal,
                    const ProgressReport& progress) {
  return verify(service, {choice, all, seal ? std::optional(parse_seal(seal.raw_text())) : std::nullopt},
                progress);
}

SealedGame seal_game(Service& service, const GameChoice& choice, std::optional<int> at) {
  const History game = open_game(service, choice, at);
  return {game.id(), seal_of(game)};
}

std::optional<Refusal> write_dump(Service& service, const DumpWish& wish, Output& out,
                                  const ProgressReport& progress) {
  LastEvents not_yet_covered =
      out.held() == FileContent::dump && !wish.force ? last_events_in(out.path()) : LastEvents();
  std::string_view before = wish.as_list ? "[" : "";
  const auto write_line = [&](std::string_view line) {
    out.write(std::exchange(before, wish.as_list ? ",\n" : "\n"));
    out.write(line);
  };
  const std::vector<Refusal> left_out =
      dump(service, wish.game, wish.all, write_line, progress, &not_yet_covered);
  if (!not_yet_covered.empty()) fail_file_exists(out.path(), message("holds moves that would be lost"));
  out.write(wish.as_list ? "]\n" : "\n");
  if (left_out.empty()) return std::nullopt;
  return refuse(Code::damaged_log, "the dump is written, but lacks {}: {}",
                plural("{} game", "{} games", left_out.size()), left_out.front().message);
}

std::vector<LoadedGame> load_dump(Service& service, const std::string& path, const std::string& encoding,
                                  const ProgressReport& progress) {
  std::vector<LoadedGame> games;
  naming_file(path, [&] {
    Input input(path);
    // Reading and checking take about three quarters of the time, and writing the rest.
    LineReader lines(
        [&, size = input.size()] {
          progress(3 * input.position(), 4 * size);
          return input.read_some();
        },
        encoding);
    games = load(
        service, [&] { return lines.next(); },
        [&](std::int64_t done, std::int64_t total) { progress((3 * total) + done, 4 * total); });
  });
  return games;
}

void back_up(Service& service, const std::string& path, bool force) {
  require_database(service);
  // SQLite would apply such a file, which belongs to an older copy, to the new one.
  if (has_any_side_file(path))
    fail(Code::bad_usage, "{} is in use or was interrupted; choose another file", quote(path));
  Output file(path, service.path(), Readers::owner, FileContent::database);
  if (file.held() == FileContent::database && !force && !holds_all_of(service, path))
    fail_file_exists(path, message("holds moves that would be lost"));
  if (file.temporary_path().empty())
    fail(Code::bad_usage, "a backup needs a regular file; {} writes to a pipe", CommandName{"dump --all"});
  copy_database(service, file.temporary_path(), path);
  file.commit();
}

Answer<Restored> restore_backup(Service& service, const std::string& backup, const ProgressReport& progress) {
  Answer<Restored> restored{restore(service, backup, progress)};
  if (const std::size_t faults = restored.value.audit.faults.size(); faults > 0) {
    restored.warnings.push_back(plural("the backup's games have {} fault; {} lists it",
                                       "the backup's games have {} faults; {} lists them", faults,
                                       CommandName{"verify --all"}));
  }
  return restored;
}

}  // namespace gamelog::app
