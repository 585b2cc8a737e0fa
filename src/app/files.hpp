#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "import/file_reader.hpp"
#include "system/file.hpp"
#include "system/temporary_file.hpp"

// Files on this computer, and the guards that keep one from being written over at a loss.
namespace gamelog::app {

inline constexpr Option force_option{"--force", "force", Takes::nothing, "",
                                     "Replace the file, although what it holds is then lost"};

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
/// The same, for whichever member of a request names them.
inline std::vector<NamedFile> files_on_disk(std::string_view /*member*/, const Field& paths) {
  return read_files(paths);
}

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
  /// replace any other database, a dump or a file of cards, except for the kind that the caller
  /// `may_replace`, and must compare before the commit.
  Output(const std::string& path, const std::string& database, Readers readers = Readers::anyone,
         FileContent may_replace = FileContent::nothing);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  bool is_stdout() const { return !device_ && !temporary_; }
  bool is_terminal() const { return file().is_terminal(); }
  const File& file() const;
  const std::string& path() const { return path_; }
  /// What the commit would replace.
  FileContent held() const { return held_; }
  /// Where the bytes go until the commit; empty for a device or a pipe.
  std::string temporary_path() const { return temporary_ ? temporary_->path() : ""; }

  void write(std::string_view text);
  void flush();
  /// Throws OutputClosed as soon as nobody reads the pipe, though nothing may be written for a long time.
  void flush_and_wait(std::chrono::milliseconds time);
  /// Paper that was printed earlier may still be in a box, and the file may be all that is known of it.
  void refuse_to_lose_cards();
  void commit();

 private:
  Message name_ = message("standard output");
  std::string path_;
  FileContent held_ = FileContent::nothing;
  std::string target_;
  std::optional<TemporaryFile> temporary_;
  std::optional<File> device_;
  std::string buffer_;
};

}  // namespace gamelog::app
