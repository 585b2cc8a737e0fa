#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/embedded_file.hpp"

namespace gamelog {

class Connection;

/// Tells gamelog's databases from other programs': "GLog".
inline constexpr int application_id = 0x474C6F67;

// The build makes these from the folders migrations/ and schema/views/, sorted by name.
namespace embedded {
std::span<const EmbeddedFile> migrations();
std::span<const EmbeddedFile> views();
}  // namespace embedded

/// The tables and views that a database is brought up to.
struct Layout {
  std::span<const EmbeddedFile> migrations;
  std::span<const EmbeddedFile> views;
};

// Each of these runs inside a transaction.

/// 0 for an empty database. Throws unless it is a gamelog database that this program can read.
int format_of(Connection& connection, const Layout& layout);

struct ViewsState {
  bool some_are_stale = false;
  /// A user's own table or view has the name of one of ours, which is therefore left out.
  bool some_are_left_out = false;
};
ViewsState state_of_views(Connection& connection, const Layout& layout);

void upgrade(Connection& connection, const Layout& layout);

/// Gives this connection alone today's views, in front of the file's own.
void use_temporary_views(Connection& connection, const Layout& layout);

/// The triggers that guard the log, as far as they are gone or changed.
std::vector<std::string> missing_triggers(Connection& connection, const Layout& layout);

}  // namespace gamelog
