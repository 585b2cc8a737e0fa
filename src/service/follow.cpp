#include "service/follow.hpp"

namespace gamelog {

void add_new_events(Service& service, History& game) {
  try {
    service.refresh();
    Store& store = service.store();
    store.read([&] {
      if (game.read_on(store)) return;
      fail(Code::diverged,
           "the database was replaced, and no longer has game {} as far as move {}; start again", game.id(),
           game.move());
    });
  } catch (const Error& error) {
    if (error.code() != Code::locked) throw;
  }
}

}  // namespace gamelog
