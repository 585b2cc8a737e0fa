#pragma once

#include <string>
#include <vector>

namespace gamelog {

/// An event as the log stores it, before it has a place there.
struct EncodedEvent {
  std::string type;
  int version = 1;
  std::string data;

  bool operator==(const EncodedEvent&) const = default;
};

using EncodedMove = std::vector<EncodedEvent>;

}  // namespace gamelog
