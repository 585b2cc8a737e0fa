#include <algorithm>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/event_codec.hpp"
#include "service/dump.hpp"

namespace gamelog {
namespace {

const std::string& text_of_form(const Field& field, std::string_view mask, const Phrase& what) {
  if (!has_form(field.text(), mask)) fail(Code::bad_file, "{} is not {}", quote(field.text()), what);
  return field.text();
}

/// Nearly every line is a sound event, which is read here with the quicker parser. Nothing for any other
/// line: that is left to the reader that can say what is wrong with it.
std::optional<StoredEvent> sound_event(std::string_view line) {
  constexpr std::size_t members = 6;
  if (!line.starts_with(R"({"seq":)")) return std::nullopt;
  try {
    EventMemory memory;
    const boost::json::object parsed = parse_event_data(line, memory);
    EventReader read(parsed, 1);
    StoredEvent event;
    read("seq", event.seq, 1);
    read("move", event.move, 1);
    read("type", event.type);
    read("version", event.version, 1);
    const boost::json::value& data = read.member("data");
    read("recorded_at", event.recorded_at);
    if (parsed.size() != members || !data.is_object() || !has_form(event.recorded_at, time_form))
      return std::nullopt;
    event.data = boost::json::serialize(data);
    return event;
  } catch (const Error&) {
    return std::nullopt;
  }
}

class DumpReader {
 public:
  explicit DumpReader(const std::function<void(const DumpedGame&)>& take) : take_(take) {}

  void read(const LineSource& next_line) {
    for (++line_; const auto text = next_line(); ++line_) {
      read_naming_the_line(trim(*text));
      if (sealed_) take_(*std::exchange(sealed_, std::nullopt));
    }
    if (game_ || more_) {
      fail(Code::bad_file, "the dump is cut short after line {}: {} is missing; copy or dump it again",
           line_ - 1, game_ ? phrase("the game's trailer") : phrase("at least one more game"));
    }
    if (header_line_ == 0)
      fail(Code::bad_file, message("line 1: the dump is empty") + tip("{} makes one", CommandName{"dump"}));
  }

 private:
  void read_naming_the_line(std::string_view line) {
    try {
      if (!line.empty()) read_line(line);
    } catch (const Error& error) {
      const Code code = error.code();
      if (code == Code::over_limit || code == Code::newer_format)
        fail(code, "line {}: {}", line_, error.message());
      fail(Code::bad_file, "line {}: {}; nothing was loaded, so copy or dump it again", line_,
           error.message());
    }
  }

  void read_line(std::string_view line) {
    if (!game_ && !line.starts_with('{')) fail(Code::bad_file, "this is not a gamelog dump");
    if (read_sound_event(line) || read_any_line(line)) {
      hash_.add(line);
      hash_.add("\n");
    }
  }

  bool read_sound_event(std::string_view line) {
    if (!game_ || game_->record.events.empty()) return false;
    std::vector<StoredEvent>& events = game_->record.events;
    auto event = sound_event(line);
    if (!event || event->seq != count_of(events) + 1) return false;
    events.push_back(std::move(*event));
    event_lines_.push_back(line_);
    return true;
  }

  /// False for a trailer, which is no part of the hash.
  bool read_any_line(std::string_view line) {
    const Json parsed = parse_json(line, Code::bad_file);
    const Field fields(parsed, "line");
    if (game_ && fields["sha256"]) {
      read_trailer(fields, *game_);
      return false;
    }
    if (!game_) {
      read_header(fields);
    } else if (fields["key"]) {
      read_key(fields, *game_);
    } else {
      read_event(fields, *game_);
    }
    return true;
  }

  void read_header(const Field& header) {
    if (!header["format"].is_text() || header["format"].raw_text() != dump_format) {
      fail(Code::bad_file, "this is not the header of a game in a gamelog dump");
    }
    if (const int version = header["version"].integer(1); version > dump_version) {
      fail(Code::newer_format,
           "the dump has the newer version {}, and this gamelog reads up to {}; upgrade gamelog", version,
           dump_version);
    }
    header.allow_only({"format", "version", "game", "uuid", "secret"});
    GameRecord& record = game_.emplace().record;
    record.entry.id = header["game"].big_integer(1, highest_game_id / 2);
    record.entry.uuid =
        text_of_form(header["uuid"], "ffffffff-ffff-ffff-ffff-ffffffffffff", phrase("a uuid"));
    if (header["secret"]) record.secret = header["secret"].text();
    header_line_ = line_;
    event_lines_.clear();
  }

  void read_event(const Field& event, DumpedGame& game) {
    if (event["format"]) fail(Code::bad_file, "a new game begins before the trailer of the last");
    event.allow_only({"seq", "move", "type", "version", "data", "recorded_at"});
    std::vector<StoredEvent>& events = game.record.events;
    const int seq = event["seq"].integer(1);
    if (seq != count_of(events) + 1) fail(Code::bad_file, "event {} follows event {}", seq, events.size());
    if (events.empty()) game.record.entry.rules = event["data"]["rules"].text();
    events.push_back({{event["type"].text(), event["version"].integer(1), json_text(event["data"].json())},
                      seq,
                      event["move"].integer(1),
                      text_of_form(event["recorded_at"], time_form, phrase("a time"))});
    event_lines_.push_back(line_);
  }

  static void read_key(const Field& key, DumpedGame& game) {
    key.allow_only({"key", "command_hash", "first_move", "last_move"});
    const int moves = game.record.events.empty() ? 0 : game.record.events.back().move;
    const int first_move = key["first_move"].integer(1, moves);
    game.keys.push_back({key["key"].text(),
                         text_of_form(key["command_hash"], std::string(64, 'f'), phrase("a hash")), 0,
                         first_move, key["last_move"].integer(first_move, moves)});
  }

  void read_trailer(const Field& trailer, DumpedGame& game) {
    trailer.allow_only({"events", "sha256", "more"});
    if (const int count = trailer["events"].integer(1); count != count_of(game.record.events)) {
      fail(Code::bad_file, "the trailer counts {}, but the game has {}",
           plural("{} event", "{} events", count), game.record.events.size());
    }
    more_ = trailer["more"].boolean();
    check_structure(game.record);
    if (trailer["sha256"].text() != hash_.finish()) {
      fail(Code::bad_file, "the hash does not match, so something from line {} on was changed or damaged",
           header_line_);
    }
    sealed_ = std::exchange(game_, std::nullopt);
  }

  /// The game must open, also as it stood at any undone move. Whether it obeys the rules is for `verify`.
  void check_structure(const GameRecord& record) {
    try {
      for (History history(record); !history.at_end();) history.advance();
    } catch (const DamagedMove& damage) {
      const auto event = std::ranges::find_if(
          record.events, [&](const StoredEvent& each) { return each.move >= damage.move(); });
      if (event != record.events.end()) line_ = event_lines_[event - record.events.begin()];
      fail(Code::bad_file, "the move that starts here is damaged: {}", damage.message());
    }
  }

  const std::function<void(const DumpedGame&)>& take_;
  std::int64_t line_ = 0;
  std::int64_t header_line_ = 0;
  std::vector<std::int64_t> event_lines_;
  std::optional<DumpedGame> game_;
  std::optional<DumpedGame> sealed_;
  Sha256 hash_;
  bool more_ = false;
};

}  // namespace

void read_dump(const LineSource& next_line, const std::function<void(const DumpedGame&)>& take) {
  DumpReader(take).read(next_line);
}

}  // namespace gamelog
