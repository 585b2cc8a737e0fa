#pragma once

#include <string>

#include "language/display.hpp"
#include "service/verify.hpp"

namespace gamelog::present {

std::string audit_text(const Audit& audit, const Display& display);
JsonText audit_json(const Audit& audit);

}  // namespace gamelog::present
