#pragma once

#include <cstdint>
#include <functional>

namespace gamelog {

/// Hears how far a long job has come.
using ProgressReport = std::function<void(std::int64_t done, std::int64_t total)>;

}  // namespace gamelog
