#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/files.hpp"
#include "app/preview.hpp"
#include "core/request.hpp"
#include "language/display.hpp"
#include "service/service.hpp"

namespace gamelog::cli {

using app::FileContent;
using app::force_option;
using app::Output;

/// What every command runs with: the global options, the environment, the service and standard output.
class Context {
 public:
  Context(std::string_view command, const Request& globals);

  std::string_view command() const { return command_; }
  bool json() const { return json_; }
  const GameChoice& game() const { return game_; }
  /// Only what `--game` says, without the environment.
  GameChoice named_game() const { return game_is_named_ ? game_ : std::nullopt; }
  /// What a suggested command must end in to reach this database: nothing, unless `--db` named it.
  const std::string& database_words() const { return database_words_; }
  const Display& display() const { return display_; }
  Service& service() { return service_; }
  Output& out() { return out_; }

  /// Prints the JSON under `--json`, and else the text. Only the one that is needed is made.
  void answer(const std::function<Json()>& json, const std::function<std::string()>& text);
  void answer_written(const std::string& path);
  /// From now on a failure says that this was saved.
  void note_saved(Message saved) { saved_ = std::move(saved); }
  const std::optional<Message>& saved() const { return saved_; }
  void warn(const Message& warning) const;
  void warn(const std::vector<Message>& warnings) const;
  void warn(const std::vector<FileNote>& notes) const;
  /// Prints the files of a dry run, and then throws any refusal of them.
  void show(const app::Preview& preview);
  /// The exit status of a command that has written all that it could. Throws what is lacking.
  int unless_lacking(const std::optional<Refusal>& lacking);

  /// Lets `write` fill the file that `request.output` names, or standard output, and says where it went.
  void deliver(const Field& request, const std::function<void(Output&, const Display&)>& write,
               Readers readers = Readers::anyone, FileContent may_replace = FileContent::nothing);

  /// Refuses a format other than JSON on standard output under `--json`.
  void require_json_unless_to_file(const Field& request, bool is_json) const;

 private:
  std::string_view command_;
  bool json_;
  GameChoice game_;
  bool game_is_named_;
  std::string database_words_;
  Display display_;
  Service service_;
  Output out_;
  std::optional<Message> saved_;
};

const Language& language_of_locale();

bool goes_to_file(const Field& request);
/// What `--at` says.
std::optional<int> move_asked(const Field& request);

}  // namespace gamelog::cli
