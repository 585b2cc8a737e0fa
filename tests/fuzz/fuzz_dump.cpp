// Any bytes, as a dump, are either refused, or give games that can be shown and verified.
#include <cstdlib>

#include "app/line_reader.hpp"
#include "core/chance.hpp"
#include "core/text.hpp"
#include "present/game_text.hpp"
#include "service/dump.hpp"
#include "service/verify.hpp"

namespace gamelog {
namespace {

/// Gives each game a true trailer, since no mutation would ever get past the hash.
std::string resealed(std::string_view text) {
  std::string sealed;
  Sha256 hash;
  int events = 0;
  for (const std::string_view line : words_of(text, "\n")) {
    if (line.starts_with(R"({"events")")) {
      sealed += fmt::format(R"({{"events":{},"sha256":"{}","more":false}})", std::exchange(events, 0),
                            hash.finish());
    } else {
      events += line.starts_with(R"({"seq")") ? 1 : 0;
      hash.add(std::string(line) + '\n');
      sealed += line;
    }
    sealed += '\n';
  }
  return sealed;
}

void use(const DumpedGame& dumped) {
  const History game = History::rebuilt(dumped.record);
  game.json();
  present::game_text(game, true, {});
  html_report(present::results_report(game, {}, Sight::host), {});
  csv_table(present::results_table(game));
  for (History past(dumped.record); !past.at_end();) {
    const auto events = past.advance();
    present::moves_lines(past, events, {});
  }
  Audit audit;
  verify_game(dumped.record, audit);
}

void read(std::string text) {
  app::LineReader lines([&] { return std::exchange(text, {}); });
  try {
    read_dump([&] { return lines.next(); }, use);
  } catch (const Error& error) {
    const Code code = error.code();
    if (code != Code::bad_file && code != Code::over_limit && code != Code::newer_format) std::abort();
  }
}

}  // namespace
}  // namespace gamelog

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  gamelog::read(size % 8 == 0 ? text : gamelog::resealed(text));
  return 0;
}
