#pragma once

#include "server/http.hpp"

namespace gamelog::server {

/// The embedded page, script or style at the path.
Response page_response(const HttpRequest& request);

}  // namespace gamelog::server
