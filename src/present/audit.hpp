#pragma once

#include <string>
#include <vector>

#include "language/display.hpp"
#include "service/verify.hpp"

namespace gamelog::present {

/// A move of `own_game` goes by its number alone.
std::vector<std::string> findings_lines(const std::vector<Finding>& findings, GameId own_game,
                                        const Display& display);

std::string audit_text(const Audit& audit, const Display& display);
Json audit_json(const Audit& audit);

}  // namespace gamelog::present
