#include "import/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/encoding_guess.hpp"
#include "import/options.hpp"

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

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null if the system lacks the encoding.
Converter converter_from(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

/// Appends the bytes as UTF-8, and returns those at the end that are only the start of a character.
std::string_view convert(std::string_view bytes, const std::string& encoding, std::string& text) {
  const Converter converter = converter_from(encoding);
  if (!converter) fail(Code::bad_file, "this system cannot read {}; save the file as UTF-8", encoding);

  char* in = const_cast<char*>(bytes.data());
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<char, 4096> buffer{};
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool stopped =
        iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    const int cause = stopped ? errno : 0;
    text.append(buffer.data(), out);
    if (cause == EINVAL) break;
    if (cause == EILSEQ)
      fail(Code::bad_file, "line {} is not valid {}; save the file as UTF-8", line_at_end_of(text), encoding);
  }
  // Some encodings hold a letter back, in case an accent follows it.
  std::array<char, 16> held{};
  char* out = held.data();
  std::size_t out_left = held.size();
  iconv(converter.get(), nullptr, nullptr, &out, &out_left);
  text.append(held.data(), out);
  return {in, in_left};
}

void refuse_known_binaries(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    fail(Code::bad_file,
         "this is an old workbook, or one with a password; save it as .xlsx without one, or as CSV");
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

/// Empty for UTF-8.
std::string encoding_of(std::string_view bytes, const std::string& named, std::vector<FileNote>& notes) {
  std::string wide = wide_encoding_of(bytes);
  if (wide.empty() && !is_utf8(bytes)) {
    // What has a NUL is no text in any of them, and is refused as that.
    return !named.empty() ? named : contains(bytes, '\0') ? "ISO-8859-1" : guess_old_encoding(bytes, notes);
  }
  const bool is_ascii = std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; });
  if (wide.empty() && is_ascii) return named.starts_with("UTF") ? "" : named;
  if (!named.empty() && !named.starts_with("UTF")) {
    notes.push_back({message("the file is in {}, so {} does not apply to it", wide.empty() ? "UTF-8" : wide,
                             options::encoding)});
  }
  return wide;
}

}  // namespace

std::string encoding_called(std::string_view name) {
  std::string key = fold_case(name);
  std::erase_if(key, [](char letter) { return contains(std::string_view(" -_"), letter); });
  for (const std::string_view prefix : {"codepage", "windows", "win", "msdos", "dos", "oem", ""}) {
    if (key.starts_with(prefix) && is_digits(std::string_view(key).substr(prefix.size())))
      key = "cp" + key.substr(prefix.size());
  }
  if (key == "macroman" || key == "macosroman" || key == "xmacroman") key = "macintosh";
  for (std::string spelling : {key, std::string(trim(name))}) {
    std::ranges::transform(spelling, spelling.begin(), [](char letter) {
      return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    });
    // After a slash, iconv takes orders such as to drop what it cannot read.
    if (!spelling.empty() && is_printable(spelling) && !contains(spelling, '/') && converter_from(spelling))
      return spelling;
  }
  fail(Code::bad_value, "{} is no encoding that this system knows; give {} one such as {}", quote(name),
       options::encoding, "macintosh, cp850, windows-1251");
}

std::optional<std::string> converted(std::string_view bytes, const std::string& encoding) {
  try {
    std::string text;
    return convert(bytes, encoding, text).empty() ? std::optional(text) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string decode_text(std::string_view bytes, const std::string& named, std::vector<FileNote>& notes) {
  refuse_known_binaries(bytes);
  const std::string encoding = encoding_of(bytes, named, notes);
  std::string unicode;
  if (!encoding.empty() && !convert(bytes, encoding, unicode).empty()) {
    fail(Code::bad_file, "line {} ends in the middle of a character; save the file again",
         line_at_end_of(unicode));
  }
  // Joining files leaves marks in the middle too.
  std::string text = with_unix_line_ends(replace_all(encoding.empty() ? bytes : unicode, utf8_mark, ""));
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
