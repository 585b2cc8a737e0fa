#include "store/layout.hpp"

#include <filesystem>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "store/connection.hpp"
#include "store/database_option.hpp"
#include "store/embedded.hpp"

namespace gamelog {
namespace {

/// The statement as SQLite stores it: without the comment above, or the line end.
std::string definition_of(const EmbeddedFile& view) {
  const std::string_view text = view.content.substr(view.content.find("CREATE VIEW"));
  return std::string(text.substr(0, text.find_last_not_of("\r\n") + 1));
}

std::vector<EmbeddedFile> stale_views(Connection& connection) {
  std::set<std::string> stored;
  connection.query("SELECT sql FROM sqlite_master WHERE type = 'view'",
                   [&](SQLite::Statement& row) { stored.insert(row.getColumn(0).getString()); });
  std::vector<EmbeddedFile> stale;
  for (const EmbeddedFile& view : embedded::views()) {
    if (!stored.contains(definition_of(view))) stale.push_back(view);
  }
  return stale;
}

/// SQLite reads a cut last page as zeros, and a file of one byte as an empty database.
void refuse_partial_page(Connection& connection, Code code) {
  std::error_code no_file;
  const auto size = std::filesystem::file_size(connection.path(), no_file);
  if (!no_file && size % connection.number("PRAGMA page_size") != 0) {
    fail(code, message("{} is cut short or is no database, and was left as it is; restore a backup",
                       quote(connection.path())) +
                   another_file_tip());
  }
}

/// 0 for an empty database.
int format_of(Connection& connection, int newest) {
  const auto owner = connection.number("PRAGMA application_id");
  const auto format = connection.number("PRAGMA user_version");
  if (owner == 0 && format == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0) {
    refuse_partial_page(connection, Code::not_a_log);
    return 0;
  }
  if (owner != application_id || format < 1) {
    fail(Code::not_a_log,
         message("{} is another program's database, and was left as it is", quote(connection.path())) +
             another_file_tip());
  }
  if (format > newest) {
    fail(Code::newer_format, "{} has the newer format {}, and this gamelog reads up to {}; upgrade gamelog",
         quote(connection.path()), format, newest);
  }
  refuse_partial_page(connection, Code::damaged_log);
  return static_cast<int>(format);
}

void upgrade(Connection& connection, std::span<const EmbeddedFile> migrations) {
  SQLite::Database& database = connection.database();
  // Asked again under the write lock: another process may have been quicker.
  const int format = format_of(connection, count_of(migrations));
  for (const EmbeddedFile& migration : migrations.subspan(format))
    database.exec(std::string(migration.content));
  database.exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, migrations.size()));
  for (const EmbeddedFile& view : stale_views(connection)) {
    database.exec(fmt::format("DROP VIEW IF EXISTS {}; {}", view.name.substr(0, view.name.find('.')),
                              definition_of(view)));
  }
}

}  // namespace

bool prepare_layout(Connection& connection, std::span<const EmbeddedFile> migrations, bool create) {
  int format = 0;
  bool views_are_current = false;
  connection.transact("BEGIN", [&] {
    format = format_of(connection, count_of(migrations));
    views_are_current = stale_views(connection).empty();
  });
  if (format == 0 && !create) return false;

  // EXTRA also syncs the folder once the journal is deleted, which is the moment of the commit.
  connection.explaining_failures([&] { connection.execute("PRAGMA synchronous = EXTRA"); });
  const bool tables_are_current = format == count_of(migrations);
  if (tables_are_current && views_are_current) return true;
  try {
    connection.transact("BEGIN IMMEDIATE", [&] { upgrade(connection, migrations); });
  } catch (const Error& error) {
    // A read-only file keeps its older views, and can still be read.
    if (!tables_are_current || error.code() != Code::write_failed) throw;
  }
  return true;
}

}  // namespace gamelog
