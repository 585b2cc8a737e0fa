#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/chance.hpp"
#include "core/text.hpp"

namespace gamelog::cli {
namespace {

namespace fs = std::filesystem;

/// The path with its links followed, also where the last one leads to no file yet.
fs::path resolved(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  const fs::path canonical = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : canonical;
}

void refuse_database(const std::string& path, const std::string& database) {
  for (const std::string_view suffix : {"", "-journal", "-wal", "-shm"}) {
    const fs::path own = resolved(database).concat(suffix);
    std::error_code no_file;
    if (resolved(path) == own || fs::equivalent(path, own, no_file)) {
      fail(Code::bad_usage,
           "{} is the database or belongs to it, and must not be overwritten; choose another file",
           quote(path));
    }
  }
}

bool is_sqlite_file(const std::string& path) {
  constexpr std::string_view magic = "SQLite format 3";
  std::error_code no_file;
  std::string start(magic.size(), '\0');
  return fs::is_regular_file(path, no_file) &&
         std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) && start == magic;
}

[[noreturn]] void fail_to_write(const Message& name) {
  fail(Code::write_failed, "{} could not be written ({}); check the folder and its permissions", name,
       last_system_error());
}

}  // namespace

Input::Input(const std::string& path)
    : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_.get() < 0)
    fail(Code::bad_file, "it cannot be opened ({}); check the path", last_system_error());
}

std::string Input::read_some() {
  std::string bytes = gamelog::read_some(descriptor_.get());
  position_ += std::ssize(bytes);
  return bytes;
}

std::string Input::read_all() {
  limits::file.enforce(size());
  std::string bytes;
  bytes.reserve(size());
  for (std::string more = read_some(); !more.empty(); more = read_some()) {
    limits::file.enforce(position_);
    bytes += more;
  }
  return bytes;
}

std::int64_t Input::size() const {
  struct stat status{};
  return fstat(descriptor_.get(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

Output::Output(const std::string& path, const std::string& database,
               const std::function<bool()>& is_expendable) {
  if (path == "-") return;
  if (path.empty()) fail(Code::bad_value, "the file's name is empty; give one, or - for standard output");
  refuse_database(path, database);
  if (is_sqlite_file(path) && !(is_expendable && is_expendable())) {
    fail(Code::bad_usage,
         "{} is a database whose content would be lost; choose another file, or delete it first",
         quote(path));
  }
  name_ = joined({quote(path)}, "");
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    if (file_.emplace(open(path.c_str(), O_WRONLY | O_CLOEXEC)).get() < 0) fail_to_write(name_);
    return;
  }
  target_ = resolved(path);
  const std::string temporary = fs::path(target_).replace_filename(".gamelog-" + fresh_token());
  if (file_.emplace(open(temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666)).get() < 0)
    fail_to_write(name_);
  temporary_ = temporary;
  if (exists) fchmod(descriptor(), old.st_mode & 0777);
}

Output::~Output() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

int Output::descriptor() const { return file_ ? file_->get() : STDOUT_FILENO; }

void Output::write(std::string_view text) {
  buffer_ += text;
  if (buffer_.size() >= 1U << 16U) flush();
}

void Output::flush() { write_all(descriptor(), std::exchange(buffer_, {}), name_); }

void Output::commit() {
  flush();
  if (temporary_.empty()) return;
  if (fsync(descriptor()) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(name_);
  temporary_.clear();
  const Descriptor folder(open(fs::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  fsync(folder.get());
}

std::optional<std::size_t> format_asked(const Field& request, std::span<const std::string_view> names) {
  if (const Field format = request["format"]) return format.choice(names);
  if (!request["output"]) return std::nullopt;
  std::string extension = fold_case(fs::path(request["output"].raw_text()).extension().string());
  if (extension.empty()) return std::nullopt;
  extension.erase(0, 1);
  for (const auto& [short_form, name] : {std::pair{"md", "markdown"}, {"htm", "html"}, {"txt", "text"}}) {
    if (extension == short_form) extension = name;
  }
  const auto found = std::ranges::find(names, extension);
  if (found == names.end()) {
    fail(Code::bad_usage, "the extension of {} names no format; choose one with --format: {}",
         quote(request["output"].raw_text()), join(names, ", "));
  }
  return found - names.begin();
}

}  // namespace gamelog::cli
