// Any bytes, as a card, roster or score file, either start a game or are refused as bad input.
#include <cstdlib>

#include "core/text.hpp"
#include "games/game.hpp"
#include "import/attachments.hpp"
#include "language/display.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gamelog;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  for (const std::string_view member : file_members) {
    try {
      Request request;
      attach(request.set_text("kind", member == "stock" ? "tombola" : "minigolf"), member, {{"file", bytes}});
      Game(variant_of_kind(request["kind"])).create(request.field(), {"uuid", "secret"}).or_throw();
    } catch (const Error& error) {
      if (info(error.code()).exit_status != 2 || !is_printable(Display().say(error.message()))) std::abort();
    }
  }
  return 0;
}
