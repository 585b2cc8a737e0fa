#pragma once

#include "core/message.hpp"

namespace gamelog {

/// An `errno` in words. Those that people meet are translated, whatever locales the machine has.
Message system_error_message(int error);
Message last_system_error();

}  // namespace gamelog
