#include "import/encoding_guess.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "import/encoding.hpp"
#include "import/oddities.hpp"
#include "import/options.hpp"

namespace gamelog {
namespace {

struct OldEncoding {
  std::string_view name;
  std::string_view title;
};

constexpr OldEncoding western{"windows-1252", "Windows-1252"};
constexpr std::array<OldEncoding, 6> others{{{"macintosh", "Mac Roman"},
                                             {"cp850", "DOS 850"},
                                             {"windows-1250", "Windows-1250"},
                                             {"windows-1251", "Windows-1251"},
                                             {"koi8-r", "KOI8-R"},
                                             {"cp866", "DOS 866"}}};

/// A cell, or a line without cells, that has a byte beyond ASCII.
struct Piece {
  std::string_view bytes;
  int line;
};

std::vector<Piece> pieces_of(std::string_view bytes) {
  constexpr std::size_t enough = 5'000;
  constexpr std::size_t longest = 1'000;
  std::vector<Piece> pieces;
  for (int line = 1; !bytes.empty() && pieces.size() < enough;) {
    const std::size_t size = std::min(bytes.find_first_of("\r\n\t,;\""), bytes.size());
    if (std::ranges::any_of(bytes.substr(0, size), [](char byte) { return (byte & 0x80) != 0; }))
      pieces.push_back({bytes.substr(0, std::min(size, longest)), line});
    bytes.remove_prefix(size);
    line += bytes.starts_with('\n') || (bytes.starts_with('\r') && !bytes.starts_with("\r\n")) ? 1 : 0;
    bytes.remove_prefix(std::min<std::size_t>(1, bytes.size()));
  }
  return pieces;
}

struct Reading {
  OldEncoding encoding;
  /// One for each piece.
  std::vector<std::string> texts{};
  Oddities oddities{};
  std::size_t first_odd = 0;
};

Reading reading_in(const OldEncoding& encoding, const std::vector<Piece>& pieces) {
  Reading reading{encoding};
  for (const Piece& piece : pieces) {
    const auto text = converted(piece.bytes, std::string(encoding.name));
    if (reading.oddities == Oddities()) reading.first_odd = reading.texts.size();
    reading.oddities += text ? oddities_in(*text) : Oddities{.garbled = 1};
    reading.texts.push_back(text.value_or(""));
  }
  return reading;
}

/// Those that read best, and not alike.
std::vector<Reading> best_of_the_others(const std::vector<Piece>& pieces) {
  std::vector<Reading> best;
  for (const OldEncoding& encoding : others) {
    Reading reading = reading_in(encoding, pieces);
    reading.oddities.doubtful = 0;
    if (!best.empty() && reading.oddities < best.front().oddities) best.clear();
    const bool is_as_good = best.empty() || reading.oddities == best.front().oddities;
    if (is_as_good && std::ranges::count(best, reading.texts, &Reading::texts) == 0)
      best.push_back(std::move(reading));
  }
  return best;
}

[[noreturn]] void fail_naming(const std::vector<Reading>& likely, const std::vector<Piece>& pieces) {
  const std::vector<std::string>& texts = likely.front().texts;
  const auto differing = std::ranges::mismatch(texts, likely.back().texts).in1;
  const auto at = differing == texts.end() ? likely.front().first_odd : differing - texts.begin();
  std::vector<Argument> choices;
  for (const Reading& reading : likely) {
    choices.emplace_back(message("{} in {} ({} {})", quote(reading.texts[at]), reading.encoding.title,
                                 options::encoding, reading.encoding.name));
  }
  fail(Code::bad_file,
       "line {} is in an older encoding, and reads {}; name the right one, or save the file as UTF-8",
       pieces[at].line, joined(choices, ", "));
}

}  // namespace

std::string guess_old_encoding(std::string_view bytes, std::vector<FileNote>& notes) {
  const std::vector<Piece> pieces = pieces_of(bytes);
  if (const auto unicode = std::ranges::find_if(pieces, is_utf8, &Piece::bytes); unicode != pieces.end()) {
    fail(Code::bad_file, "line {} is in UTF-8, but other parts of the file are not; save the file as UTF-8",
         unicode->line);
  }
  const Reading usual = reading_in(western, pieces);
  if (usual.oddities == Oddities()) return std::string(western.name);

  const std::vector<Reading> likely = best_of_the_others(pieces);
  const Oddities left = likely.front().oddities;
  const bool is_western = Oddities{usual.oddities.garbled, usual.oddities.stray} <= left;
  const Reading& chosen = is_western ? usual : likely.front();
  const int line = pieces[usual.first_odd].line;
  if (chosen.oddities.garbled > 0) {
    fail(Code::bad_file,
         "line {} is in an older encoding that gamelog cannot tell; name it with {}, or save the file as "
         "UTF-8",
         line, options::encoding);
  }
  if (!is_western && (likely.size() > 1 || left != Oddities())) fail_naming(likely, pieces);
  notes.push_back(
      {message("the file is read as {}, which gives {}; if that is wrong, name its encoding with {}",
               chosen.encoding.title, quote(chosen.texts[usual.first_odd]), options::encoding),
       {line}});
  return std::string(chosen.encoding.name);
}

}  // namespace gamelog
