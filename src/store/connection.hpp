#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <chrono>
#include <functional>
#include <map>
#include <string>

#include "core/error.hpp"

namespace gamelog {

struct ConnectionOptions {
  bool create = false;
  /// How long one transaction waits, in all, for other programs' locks.
  std::chrono::milliseconds patience{0};
  /// What messages call the file, if not by its path.
  std::string name{};
  /// Reads the file without locks or side files, as on a disk that nobody can write.
  bool immutable = false;
};

/// One SQLite connection that waits for locks and explains its failures. Private to the store.
class Connection {
 public:
  Connection(std::string path, ConnectionOptions options);

  const std::string& path() const { return path_; }
  const std::string& name() const { return options_.name.empty() ? path_ : options_.name; }
  void set_patience(std::chrono::milliseconds patience) { options_.patience = patience; }
  SQLite::Database& database() { return database_; }

  /// Runs `work` in a transaction, which an exception rolls back. Inside another one it just runs.
  void transact(const char* begin, const std::function<void()>& work);

  /// Turns SQLite's exceptions into errors that say what to do.
  void explaining_failures(const std::function<void()>& work);

  /// For a statement that reports a failed read as its result, and not as an error.
  void throw_if_a_read_failed();

  /// Else one view that this SQLite cannot parse fails every statement.
  void ignore_unparsed_objects(bool ignores);

  /// Copies this database over the other, in one transaction of each.
  void copy_over(Connection& other);
  /// The same a few pages at a time, so that no writer waits for more. It starts again after each write.
  void copy_gently_over(Connection& other);

  /// Calls `each_row` for the rows of a statement, which is prepared once and kept.
  template <class Visit, class... Values>
  void query(std::string_view sql, const Visit& each_row, const Values&... values) {
    SQLite::Statement& statement = prepared(sql);
    const Reset reset{statement};
    [[maybe_unused]] int index = 0;
    (statement.bind(++index, values), ...);
    while (statement.executeStep()) each_row(statement);
  }

  template <class... Values>
  void execute(std::string_view sql, const Values&... values) {
    query(sql, [](SQLite::Statement&) {}, values...);
  }

  /// SQLite's own handle of the statement that `query` runs for this text.
  sqlite3_stmt* handle_of(std::string_view sql);

  /// For a statement whose number of values varies.
  template <class Bind>
  void execute_bound(std::string_view sql, const Bind& bind) {
    SQLite::Statement& statement = prepared(sql);
    const Reset reset{statement};
    bind(statement);
    statement.exec();
  }

  /// The first column of the last row; 0 without one.
  template <class... Values>
  std::int64_t number(std::string_view sql, const Values&... values) {
    std::int64_t found = 0;
    query(sql, [&](SQLite::Statement& row) { found = row.getColumn(0).getInt64(); }, values...);
    return found;
  }

 private:
  struct Reset {
    SQLite::Statement& statement;
    ~Reset() { statement.tryReset(); }
  };

  static int wait_for_lock(void* connection, int attempts);
  SQLite::Statement& prepared(std::string_view sql);

  void commit();
  int last_file_error();
  Refusal explained(const SQLite::Exception& error, bool while_committing);
  std::string unparsed_name_in(std::string_view sqlite_message);

  std::string path_;
  ConnectionOptions options_;
  std::chrono::steady_clock::duration waited_{};
  SQLite::Database database_;
  std::map<std::string, SQLite::Statement, std::less<>> statements_;
};

}  // namespace gamelog
