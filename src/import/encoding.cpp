#include "import/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "core/text.hpp"

namespace gamelog {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::int64_t line_at_end_of(std::string_view text) { return std::ranges::count(text, '\n') + 1; }

/// The name of the wide encoding that the bytes start in; empty if they start in none.
std::string wide_encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // Without a mark, UTF-16 shows in the high bytes of its letters, which are 0 for Latin and 4 for Cyrillic.
  const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 500);
  for (const std::size_t high : {1U, 0U}) {
    std::size_t low_values = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair)
      low_values += static_cast<unsigned char>(bytes[(2 * pair) + high]) <= 4 ? 1 : 0;
    if (2 * low_values > pairs) return high == 1 ? "UTF-16LE" : "UTF-16BE";
  }
  return {};
}

/// Appends the bytes as UTF-8, and returns those at the end that are only the start of a character.
std::string_view convert(std::string_view bytes, const std::string& encoding, std::string& text) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    fail(Code::bad_file, "this system cannot read {}; save the file as UTF-8", encoding);
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  char* in = const_cast<char*>(bytes.data());
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<char, 4096> buffer{};
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool stopped = iconv(opened, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    const int cause = stopped ? errno : 0;
    text.append(buffer.data(), out);
    if (cause == EINVAL) break;
    if (cause == EILSEQ)
      fail(Code::bad_file, "line {} is not valid {}; save the file as UTF-8", line_at_end_of(text), encoding);
  }
  return {in, in_left};
}

bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// Windows-1252 takes any bytes, so it is chosen only where nothing speaks against it.
void refuse_unless_western(std::string_view bytes) {
  std::size_t offset = 0;
  for (const std::string_view word : words_of(bytes, "\r\n\t ,;\"")) {
    offset = static_cast<std::size_t>(word.data() - bytes.data());
    if (std::ranges::none_of(word, is_high)) continue;
    const bool utf8 = is_utf8(word);
    const auto high_letter = [](char byte, bool) { return static_cast<unsigned char>(byte) >= 0xC0; };
    if (!utf8 && std::ranges::search_n(word, 4, true, high_letter).empty()) continue;
    fail(Code::bad_file,
         utf8
             ? phrase("line {} is in UTF-8, but other parts of the file are not; save the file as UTF-8")
             : phrase(
                   "line {} is in an older encoding that cannot be told from others; save the file as UTF-8"),
         line_at_end_of(bytes.substr(0, offset)));
  }
}

void refuse_known_binaries(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    fail(Code::bad_file, "this is a spreadsheet or an archive, not text; save it as CSV");
  }
  if (bytes.starts_with("%PDF"))
    fail(Code::bad_file, "this is a PDF; give the .cards.csv file that was saved beside it");
}

std::string with_unix_line_ends(std::string_view text) {
  std::string lines;
  lines.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && at + 1 < text.size() && text[at + 1] == '\n') continue;
    lines += text[at] == '\r' ? '\n' : text[at];
  }
  while (lines.ends_with('\x1A')) lines.pop_back();  // the end mark of DOS
  return lines;
}

/// Undoes what pasting from a page or a chat adds: fixed spaces, and the fences of a code block.
std::string without_paste_marks(std::string_view pasted) {
  std::string text = replace_all(pasted, "\u00A0", " ");
  for (auto at = text.find("```"); at != std::string::npos; at = text.find("```", at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::size_t size = std::min(text.find('\n', at), text.size()) - at;
    text.replace(at, size, size, ' ');
  }
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  limits::file.enforce(bytes.size());
  refuse_known_binaries(bytes);
  std::string encoding = wide_encoding_of(bytes);
  if (encoding.empty() && !is_utf8(bytes)) {
    if (bytes.find('\0') == std::string_view::npos) refuse_unless_western(bytes.substr(0, 1U << 20U));
    encoding = "WINDOWS-1252";
  }
  std::string converted;
  if (!encoding.empty() && !convert(bytes, encoding, converted).empty()) {
    fail(Code::bad_file, "line {} ends in the middle of a character; save the file again",
         line_at_end_of(converted));
  }
  // Joining files leaves marks in the middle too.
  std::string text = with_unix_line_ends(replace_all(encoding.empty() ? bytes : converted, utf8_mark, ""));
  if (const auto nul = text.find('\0'); nul != std::string::npos) {
    fail(Code::bad_file, "line {} holds a NUL byte, so this is not a text file; save it as CSV",
         line_at_end_of(text.substr(0, nul)));
  }
  return without_paste_marks(text);
}

bool LineReader::fill() {
  std::string bytes = read_more_();
  if (bytes.empty()) return false;
  // A pipe may deliver less than a byte order mark at first.
  for (std::string more = bytes; !encoding_ && !more.empty() && bytes.size() < 4;)
    bytes += more = read_more_();
  if (!encoding_) encoding_ = wide_encoding_of(bytes);
  if (encoding_->empty()) {
    text_ += bytes;
  } else {
    undecoded_ = std::string(convert(undecoded_ + bytes, *encoding_, text_));
  }
  return true;
}

std::optional<std::string_view> LineReader::next() {
  const auto is_line_end = [](char letter) { return letter == '\n' || letter == '\r'; };
  for (std::size_t searched = start_;;) {
    searched = std::ranges::find_if(std::string_view(text_).substr(searched), is_line_end) - text_.data();
    limits::file.enforce(searched - start_);
    // After "\r" one more byte is needed, to tell it from "\r\n".
    const bool whole = searched < text_.size() && (text_[searched] == '\n' || searched + 1 < text_.size());
    if (!whole) {
      text_.erase(0, start_);
      searched -= std::exchange(start_, 0);
      if (fill()) continue;
      if (text_.empty()) return std::nullopt;
    }
    const std::string_view line = std::string_view(text_).substr(start_, searched - start_);
    start_ = std::min(text_.size(), searched + (text_.compare(searched, 2, "\r\n") == 0 ? 2 : 1));
    return line;
  }
}

}  // namespace gamelog
