#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/answer.hpp"
#include "import/attachments.hpp"
#include "service/replies.hpp"

namespace gamelog::app {

/// A move that is stored.
struct Moved {
  Reply reply;
  /// What is lawful, but worth a second look.
  std::vector<Message> warnings{};
  /// On the files that a new game was read from.
  std::vector<FileNote> notes{};
  /// Why a match from a file was not added. The reply is then of the one that is there already.
  std::optional<Message> skipped{};

  Json json() const;
};

/// Starts the game that `request.kind` names, with the stock, roster or scores in its files.
Moved new_game(Service& service, Request request, const std::optional<std::string>& key,
               const FilesOf& files_of);

/// Makes the move that `request.command` names.
Moved make_move(Service& service, const Request& request, const MoveOptions& options);

/// Makes the game the default, and so starts one that was prepared ahead.
void resume(Service& service, GameId game);

/// The game that `resume` takes: the chosen one, or else the one to go on with.
GameToResume game_to_resume(Service& service, const GameChoice& choice);

/// The game that waits to follow, unless the request for a rematch has options of its own.
std::optional<GameId> prepared_rematch(Service& service, GameId game, const Request& rematch);

}  // namespace gamelog::app
