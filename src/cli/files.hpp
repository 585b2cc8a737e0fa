#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "import/file_reader.hpp"
#include "system/file.hpp"
#include "system/temporary_file.hpp"

namespace gamelog::cli {

/// A file to read, or standard input for "-".
class Input {
 public:
  explicit Input(const std::string& path) : file_(File::open_to_read(path)) {}

  std::string read_some();
  /// Throws `over_limit` without reading far past the limit.
  std::string read_all();

  /// How far the reading has come; the size is 0 for a pipe.
  std::int64_t position() const { return position_; }
  std::int64_t size() const { return file_.size(); }

 private:
  File file_;
  std::int64_t position_ = 0;
};

/// The files at these paths, read whole.
std::vector<NamedFile> read_files(const Field& paths);

/// What a file holds of those things that may be the only record of something.
enum class FileContent : std::uint8_t { nothing, database, dump, cards, other };

FileContent content_of(const std::string& path);

/// Says that replacing the file would lose what it holds.
[[noreturn]] void fail_file_exists(const std::string& path, const Message& why);

/// Buffered output to stdout, or to a file that `commit` replaces in one step and that is else left as it
/// was.
class Output {
 public:
  /// Standard output.
  Output() = default;
  /// Standard output for "-". Refuses to replace the database or a file that belongs to it. Refuses to
  /// replace any other database, a dump or a file of cards, unless the caller has made sure that it
  /// `may_replace` it.
  Output(const std::string& path, const std::string& database, Readers readers = Readers::anyone,
         bool may_replace = false);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  bool is_stdout() const { return !device_ && !temporary_; }
  bool is_terminal() const { return file().is_terminal(); }
  const File& file() const;
  /// Where the bytes go until the commit; empty for a device or a pipe.
  std::string temporary_path() const { return temporary_ ? temporary_->path() : ""; }

  void write(std::string_view text);
  void flush();
  /// Throws OutputClosed as soon as nobody reads the pipe, though nothing may be written for a long time.
  void flush_and_wait(std::chrono::milliseconds time);
  void commit();

 private:
  Message name_ = message("standard output");
  std::string target_;
  std::optional<TemporaryFile> temporary_;
  std::optional<File> device_;
  std::string buffer_;
};

/// The index among `names` of `format`; else of the extension of `output`; else nothing.
std::optional<std::size_t> format_asked(const Field& request, std::span<const std::string_view> names);

}  // namespace gamelog::cli
