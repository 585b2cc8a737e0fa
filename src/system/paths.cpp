#include "system/paths.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "system/descriptor.hpp"

namespace gamelog {
namespace {

namespace fs = std::filesystem;

void create_private_folder(const fs::path& folder) {
  if (folder.empty() || access(folder.c_str(), F_OK) == 0) return;
  create_private_folder(folder.parent_path());
  if (mkdir(folder.c_str(), S_IRWXU) == 0) sync_folder_of(folder);
}

}  // namespace

std::string resolved_path(const std::string& path) {
  std::error_code error;
  fs::path followed = path;
  for (int links = 0; links < 40 && fs::is_symlink(followed, error); ++links)
    followed = followed.parent_path() / fs::read_symlink(followed, error);
  const fs::path canonical = fs::weakly_canonical(fs::absolute(followed, error), error);
  return error ? followed : canonical;
}

void create_private_file(const std::string& path) {
  const fs::path file = resolved_path(path);
  create_private_folder(file.parent_path());
  // Closing a descriptor would drop the locks that another thread's SQLite has on the file, so none is
  // opened.
  mknod(file.c_str(), S_IFREG | S_IRUSR | S_IWUSR, 0);
}

void sync_folder_of(const std::string& path) {
  const Descriptor folder(open(fs::path(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  fsync(folder.get());
}

}  // namespace gamelog
