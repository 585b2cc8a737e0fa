#include "store/connection.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "core/system_error.hpp"
#include "core/text.hpp"
#include "store/database_option.hpp"

namespace gamelog {
namespace {

bool has_journal(const std::string& path) { return access((path + "-journal").c_str(), F_OK) == 0; }

bool is_writable(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  return (access(path.c_str(), W_OK) == 0 || errno == ENOENT) &&
         access(folder.empty() ? "." : folder.c_str(), W_OK) == 0;
}

Refusal explain(const SQLite::Exception& error, const std::string& path, const std::string& name,
                int system_error) {
  const std::string file = quote(name);
  const Argument cause = system_error != 0 ? system_error_message(system_error) : Argument(error.what());
  const int code = error.getErrorCode() & 0xFF;
  const bool cannot_write = code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_IOERR;
  if (cannot_write && has_journal(path) && !is_writable(path)) {
    return refuse(
        Code::write_failed,
        "{} was interrupted in a move, and its -journal file cannot be rolled back without write access; "
        "make the file and its folder writable, or copy both files elsewhere. Do not delete the journal",
        file);
  }
  switch (code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return Refusal{Code::locked,
                     message("{} is locked by another program; close that and try again", file) +
                         tip("an open sqlite3 query is enough")};
    case SQLITE_NOTADB:
      return Refusal{Code::not_a_log,
                     message("{} is not a database, and was left as it is", file) + another_file_tip()};
    case SQLITE_READONLY:
      return Refusal{
          Code::write_failed,
          message("{} or its folder is read-only, so nothing was saved; make both writable", file) +
              tip("or work on a copy from {}", CommandName{"backup"})};
    case SQLITE_FULL:
      return refuse(Code::write_failed,
                    "the disk is full, so nothing was saved in {}; free some space and try again", file);
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
      return refuse(Code::write_failed, "{} cannot be opened ({}); check the path and its permissions", file,
                    cause);
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
      return refuse(Code::write_failed,
                    "{} could not be written or read ({}); check the disk's space and any limit on file "
                    "size, then try again",
                    file, cause);
    default:
      return refuse(Code::damaged_log,
                    "{} is damaged or cut short ({}); keep it, and restore a backup or load a dump", file,
                    escape_unprintable(error.what()));
  }
}

SQLite::Database open(const std::string& path, const std::string& name, bool create) {
  // SQLite gives names such as ":memory:" and "file:…" a meaning, and a game played there would be lost.
  const std::string literal = path.empty() || path.starts_with('/') ? path : "./" + path;
  try {
    errno = 0;
    return SQLite::Database(
        literal, SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (create ? SQLite::OPEN_CREATE : 0));
  } catch (const SQLite::Exception& error) {
    const bool exists = access(path.c_str(), F_OK) == 0;
    throw Error(explain(error, path, name, exists || is_writable(path) ? 0 : errno));
  }
}

}  // namespace

Connection::Connection(std::string path, bool create, std::chrono::milliseconds patience,
                       const std::string& name)
    : path_(std::move(path)),
      name_(name.empty() ? path_ : name),
      patience_(patience),
      database_(open(path_, name_, create)) {
  sqlite3_busy_handler(database_.getHandle(), &Connection::wait_for_lock, this);
}

// SQLite's own handler backs off to long sleeps, which lets newcomers starve those who have waited longest.
int Connection::wait_for_lock(void* connection, int attempts) {
  auto& self = *static_cast<Connection*>(connection);
  const auto now = std::chrono::steady_clock::now();
  if (attempts == 0) self.waiting_since_ = now;
  if (now - self.waiting_since_ >= self.patience_) return 0;
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return 1;
}

void Connection::transact(const char* begin, const std::function<void()>& work) {
  sqlite3* handle = database_.getHandle();
  if (sqlite3_get_autocommit(handle) == 0) {
    explaining_failures(work);
    return;
  }
  try {
    explaining_failures([&] {
      execute(begin);
      work();
      execute("COMMIT");
    });
  } catch (...) {
    if (sqlite3_get_autocommit(handle) == 0) database_.tryExec("ROLLBACK");
    throw;
  }
}

void Connection::explaining_failures(const std::function<void()>& work) {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    throw Error(explain(error, path_, name_, sqlite3_system_errno(database_.getHandle())));
  }
}

SQLite::Statement& Connection::prepared(const char* sql) {
  return statements_.try_emplace(sql, database_, sql).first->second;
}

}  // namespace gamelog
