#include "core/error.hpp"

#include <array>
#include <new>

namespace gamelog {
namespace {

#define GAMELOG_INFO(name, exit_status, http_status) CodeInfo{Code::name, #name, exit_status, http_status},
constexpr std::array codes{GAMELOG_CODES(GAMELOG_INFO)};

}  // namespace

std::span<const CodeInfo> all_codes() { return codes; }

const CodeInfo& info(Code code) { return codes.at(static_cast<std::size_t>(code)); }

void fail(Code code, Message cause) { throw Error({code, std::move(cause)}); }

Refusal refusal_for(const std::exception& failure) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) return {error->code(), error->message()};
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
    return refuse(Code::over_limit, "the memory ran out; use a smaller file, or raise the limit on memory");
  }
  return refuse(Code::internal, "an unexpected fault ({})", failure.what());
}

Refusal refusal_after_saving(const Message& saved, const std::exception& failure) {
  const Refusal cause = refusal_for(failure);
  if (cause.code == Code::over_limit)
    return refuse(Code::write_failed, "{}, but the memory ran out for the reply; do not repeat it", saved);
  return refuse(cause.code, "{}, but {}", saved, cause.message);
}

}  // namespace gamelog
