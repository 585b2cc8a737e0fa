#pragma once

#include <string>

namespace gamelog::cli {

/// A script for bash's `complete`, made from the commands' tables. It needs no other package.
std::string bash_completion();

}  // namespace gamelog::cli
