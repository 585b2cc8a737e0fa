#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/option.hpp"

// A kind describes itself in one table. The command line and its help, the check of a request's members and
// the server's permissions all read it.
namespace gamelog {

enum class Role : std::uint8_t { watch, scorer, seller, host };
inline constexpr std::array<std::string_view, 4> role_names{"watch", "scorer", "seller", "host"};

/// Everyone may watch, and the host may do everything. A scorer and a seller are helpers with a job each.
constexpr bool may_act_as(Role role, Role least) {
  return role == least || role == Role::host || least == Role::watch;
}

/// A move, or the creation of a game.
struct CommandSpec {
  std::string_view name;
  std::string_view summary;
  Options options;
  std::vector<std::string_view> examples;
  /// The rules that have it; empty for all of the table's.
  std::vector<std::string_view> only_for{};
  Role least_role = Role::host;
  /// For a move of play: the types of event that it can start with. Whoever may make it may also undo it.
  std::vector<std::string_view> first_events{};
  /// The options that a helper must give, and those that only the host may.
  Options needed_from_helpers{};
  Options host_only{};
  /// It can set a finished game going again, so it reaches an older one only by name.
  bool may_reopen = false;
  /// A move of play that also corrects old games, which must not become the default by that.
  bool may_correct = false;

  bool advances_game() const { return !first_events.empty(); }
};

struct KindEntry {
  /// What `new` takes, under the kind's name.
  CommandSpec creation;
  std::vector<std::string_view> rules;
};

template <class Command>
struct MoveEntry {
  CommandSpec spec;
  /// Gets a request whose members are all among the options.
  Command (*read)(const Field& request);
};

/// A command that only reads a game.
struct QueryEntry {
  std::string_view name;
  /// The rules that have it; empty for all of the table's.
  std::vector<std::string_view> only_for{};
};

template <class Command>
struct GameTable {
  std::vector<KindEntry> kinds;
  /// Every game has `undo` too.
  std::vector<MoveEntry<Command>> moves;
  CommandSpec rematch;
  /// Those that no other kind has.
  std::vector<QueryEntry> queries{};
  /// The members of a game's JSON that a reader may ask to go without.
  std::vector<std::string_view> bulky_members{};
  bool needs_secret = false;
};

}  // namespace gamelog
