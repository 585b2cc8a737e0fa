#include "games/common/undo.hpp"

#include "games/common/event_codec.hpp"

namespace gamelog {
namespace {

struct MoveUndone {
  static constexpr std::string_view type = "move_undone";
  int move = 0;
};

void fields(auto& io, MoveUndone& event) { io("move", event.move, 2); }

}  // namespace

bool is_undo(const EncodedEvent& event) { return event.type == MoveUndone::type; }

EncodedEvent undo_of(int move) { return encode_event(MoveUndone{move}); }

int move_undone_by(const EncodedEvent& undo) { return decode_event<MoveUndone>(undo).move; }

}  // namespace gamelog
