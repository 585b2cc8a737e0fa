#pragma once

#include <span>

#include "core/embedded_file.hpp"

// The build makes these from the folders migrations/ and schema/views/, sorted by name.
namespace gamelog::embedded {

std::span<const EmbeddedFile> migrations();
std::span<const EmbeddedFile> views();

}  // namespace gamelog::embedded
