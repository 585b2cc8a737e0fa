#pragma once

#include "core/message.hpp"

namespace gamelog {

inline constexpr Option database_option{"--db", "db", Takes::text, "FILE",
                                        "The database; else GAMELOG_DB, else where `gamelog path` says"};

inline Message another_file_tip() { return tip("choose another file with {}", database_option); }

}  // namespace gamelog
