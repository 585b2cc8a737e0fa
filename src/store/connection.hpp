#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <chrono>
#include <functional>
#include <map>
#include <string>

namespace gamelog {

/// One SQLite connection that waits for locks and explains its failures. Private to the store.
class Connection {
 public:
  /// Messages call the file by its path, unless it has another `name`.
  Connection(std::string path, bool create, std::chrono::milliseconds patience, const std::string& name = {});

  const std::string& path() const { return path_; }
  SQLite::Database& database() { return database_; }

  /// Runs `work` in a transaction, which an exception rolls back. Inside another one it just runs.
  void transact(const char* begin, const std::function<void()>& work);

  /// Turns SQLite's exceptions into errors that say what to do.
  void explaining_failures(const std::function<void()>& work);

  /// Calls `each_row` for the rows of a statement, which is prepared once and kept.
  template <class Visit, class... Values>
  void query(const char* sql, const Visit& each_row, const Values&... values) {
    SQLite::Statement& statement = prepared(sql);
    const Reset reset{statement};
    [[maybe_unused]] int index = 0;
    (statement.bind(++index, values), ...);
    while (statement.executeStep()) each_row(statement);
  }

  template <class... Values>
  void execute(const char* sql, const Values&... values) {
    query(sql, [](SQLite::Statement&) {}, values...);
  }

  /// The first column of the last row; 0 without one.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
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
  SQLite::Statement& prepared(const char* sql);

  std::string path_;
  std::string name_;
  std::chrono::milliseconds patience_;
  std::chrono::steady_clock::time_point waiting_since_;
  SQLite::Database database_;
  /// By the address of the text, which is always a literal.
  std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace gamelog
