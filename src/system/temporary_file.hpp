#pragma once

#include <sys/types.h>

#include <string>

#include "system/descriptor.hpp"

namespace gamelog {

/// A hidden file that is removed unless it is kept, also when a signal such as Ctrl-C ends the program.
class TemporaryFile {
 public:
  /// Throws `write_failed`, with the `name` of what it was meant to become.
  TemporaryFile(const std::string& folder, mode_t mode, const Message& name);
  ~TemporaryFile();
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  const std::string& path() const { return path_; }
  int descriptor() const { return file_.get(); }

  /// Puts it in the place of a file of the same folder, durably and in one step.
  void keep_as(const std::string& target);

 private:
  Message name_;
  std::string path_;
  Descriptor file_;
};

/// Throws `write_failed`, with `errno` as the cause.
[[noreturn]] void fail_to_write(const Message& name);

}  // namespace gamelog
