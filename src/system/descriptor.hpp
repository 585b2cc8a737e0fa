#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "core/system_error.hpp"

namespace gamelog {

/// The other end of a pipe was closed, as by `head`. That is no failure worth a message.
struct ReaderHasLeft : std::exception {};

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  /// A file without a name, for a child process to write to.
  static Descriptor in_memory();

  int get() const { return descriptor_; }
  std::string read_from_start() const;

 private:
  int descriptor_;
};

/// What the descriptor has to give next; nothing at its end. Throws `bad_file`.
std::string read_some(int descriptor);
std::string read_to_end(int descriptor);

/// Throws `write_failed` with the `name`, or ReaderHasLeft.
void write_all(int descriptor, std::string_view bytes, const Message& name);

}  // namespace gamelog
