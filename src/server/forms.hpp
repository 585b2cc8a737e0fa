#pragma once

#include <string>

#include "language/language.hpp"

namespace gamelog::server {

/// What the console draws its forms from: by rules and then by command, each option that has a label.
/// web/lib/form.js has the type of one.
std::string forms_json(const Language& language);

}  // namespace gamelog::server
