#pragma once

#include "core/encoded_event.hpp"

namespace gamelog {

/// The first format whose gamelog can judge this event.
int lowest_format_for(const EncodedEvent& event);

}  // namespace gamelog
