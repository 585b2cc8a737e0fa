#include "import/decoder.hpp"

#include <iconv.h>

#include <cerrno>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/options.hpp"

namespace gamelog {

Decoder::Decoder(const std::string& encoding, Message cure)
    : encoding_(encoding.empty() ? "UTF-8" : encoding), cure_(std::move(cure)) {
  // After a slash, iconv takes orders such as to drop what it cannot read.
  iconv_t opened = iconv_open("UTF-8", contains(encoding_, '/') ? "none" : encoding_.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    fail(Code::bad_value, "{} is no encoding that this system knows; give {} one such as {}",
         quote(encoding_), options::encoding, "windows-1252, utf-16, macintosh");
  }
  converter_.reset(opened, iconv_close);
}

std::string Decoder::decode(std::string_view bytes) {
  pending_ += bytes;
  char* in = pending_.data();
  std::size_t in_left = pending_.size();
  std::string text;
  int cause = E2BIG;
  while (cause == E2BIG) {
    std::array<char, 16384> buffer{};
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    // At the end, some encodings give up a letter that they held back for an accent.
    const std::size_t done =
        iconv(converter_.get(), bytes.empty() ? nullptr : &in, &in_left, &out, &out_left);
    cause = done == static_cast<std::size_t>(-1) ? errno : 0;
    text.append(buffer.data(), out);
  }
  pending_.erase(0, pending_.size() - in_left);
  const std::string_view sound = std::string_view(text).substr(0, text.find('\0'));
  line_ += std::ranges::count(sound, contains(sound, '\n') ? '\n' : '\r');
  if (cause == EILSEQ || sound.size() < text.size() || (bytes.empty() && !pending_.empty()))
    fail(Code::bad_file, message("line {} is not text in {}", line_, escape_unprintable(encoding_)) + cure_);
  return text;
}

}  // namespace gamelog
