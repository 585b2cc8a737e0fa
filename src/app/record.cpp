#include "app/record.hpp"

#include "import/encoding.hpp"
#include "service/queries.hpp"

namespace gamelog::app {

Audit verify_record(Service& service, const GameChoice& choice, bool all, const Field& seal,
                    const ProgressReport& progress) {
  return verify(service, {choice, all, seal ? std::optional(parse_seal(seal.raw_text())) : std::nullopt},
                progress);
}

std::optional<Refusal> write_dump(Service& service, const GameChoice& choice, bool all, const LineSink& write,
                                  const ProgressReport& progress, LastEvents& not_yet_covered) {
  const std::vector<Refusal> left_out = dump(service, choice, all, write, progress, &not_yet_covered);
  if (left_out.empty()) return std::nullopt;
  return refuse(Code::damaged_log, "the dump is written, but lacks {}: {}",
                plural("{} game", "{} games", left_out.size()), left_out.front().message);
}

LastEvents last_events_in(const ReadMore& dump) {
  LastEvents last;
  LineReader lines(dump);
  read_dump([&] { return lines.next(); },
            [&](const DumpedGame& game) { last[game.record.entry.uuid] = game.record.events.back(); });
  return last;
}

std::vector<LoadedGame> load_dump(Service& service, const ReadMore& dump, std::int64_t size,
                                  const ProgressReport& progress) {
  // Reading and checking take about three quarters of the time, and writing the rest.
  std::int64_t read = 0;
  LineReader lines([&] {
    progress(3 * read, 4 * size);
    std::string more = dump();
    read += std::ssize(more);
    return more;
  });
  return load(
      service, [&] { return lines.next(); },
      [&](std::int64_t done, std::int64_t total) { progress((3 * total) + done, 4 * total); });
}

void back_up(Service& service, const std::string& path, const std::string& name) {
  copy_database(service, path, name);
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
