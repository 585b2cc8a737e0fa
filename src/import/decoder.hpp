#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/message.hpp"

namespace gamelog {

/// Turns bytes into UTF-8, piece by piece.
class Decoder {
 public:
  /// From UTF-8, unless another `encoding` is named. A refusal ends with the `cure`.
  Decoder(const std::string& encoding, Message cure);

  /// No bytes mark the end. Throws `bad_file`, with the line, for what is no text in that encoding.
  std::string decode(std::string_view bytes);

 private:
  std::string encoding_;
  Message cure_;
  std::shared_ptr<void> converter_;
  /// The start of a character whose end is still to come.
  std::string pending_;
  std::int64_t line_ = 1;
};

}  // namespace gamelog
