#pragma once

#include "core/fields.hpp"

namespace gamelog::xlsx {

/// Writes the job, which main.cpp describes, as a workbook. Throws WorkbookFault.
void write_workbook(const Field& job, const char* path);

}  // namespace gamelog::xlsx
