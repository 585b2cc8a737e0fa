// Debian has no static fmt, and its shared one would load the shared C++ runtime too. Compiling the one
// function that all formatting goes through, here alone, spares every other file fmt's header-only mode.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace {

[[gnu::used]] std::string (*const linked_in)(fmt::string_view, fmt::format_args) = &fmt::vformat;

}  // namespace
