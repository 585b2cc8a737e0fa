#pragma once

// Before version 11, the light header is enough for fmt::format.
#if __has_include(<fmt/base.h>)
#include <fmt/format.h>
#else
#include <fmt/core.h>
#endif

#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/message.hpp"

namespace gamelog {

/// Each error code, with its exit status and its HTTP status.
#define GAMELOG_CODES(CODE)     \
  CODE(game_over, 1, 409)       \
  CODE(already_drawn, 1, 409)   \
  CODE(draw_open, 1, 409)       \
  CODE(number_needed, 1, 409)   \
  CODE(false_claim, 1, 409)     \
  CODE(too_late, 1, 409)        \
  CODE(already_sold, 1, 409)    \
  CODE(prize_awarded, 1, 409)   \
  CODE(name_taken, 1, 409)      \
  CODE(no_change, 1, 409)       \
  CODE(stale_move, 1, 409)      \
  CODE(key_reused, 1, 409)      \
  CODE(nothing_to_undo, 1, 409) \
  CODE(wrong_kind, 1, 409)      \
  CODE(diverged, 1, 409)        \
  CODE(mixed_rounds, 1, 409)    \
  CODE(no_tie, 1, 409)          \
  CODE(already_scored, 1, 409)  \
  CODE(nothing_sold, 1, 409)    \
  CODE(still_playing, 1, 409)   \
  CODE(wrong_game, 1, 409)      \
  CODE(mixed_courses, 1, 409)   \
  CODE(no_such_game, 1, 404)    \
  CODE(no_such_player, 1, 404)  \
  CODE(no_such_card, 1, 404)    \
  CODE(no_such_move, 1, 404)    \
  CODE(no_such_season, 1, 404)  \
  CODE(no_such_route, 1, 404)   \
  CODE(bad_usage, 2, 400)       \
  CODE(bad_value, 2, 400)       \
  CODE(bad_file, 2, 400)        \
  CODE(file_exists, 2, 400)     \
  CODE(over_limit, 2, 413)      \
  CODE(cannot_listen, 2, 400)   \
  CODE(locked, 3, 503)          \
  CODE(write_failed, 3, 503)    \
  CODE(not_a_log, 3, 503)       \
  CODE(newer_format, 3, 503)    \
  CODE(damaged_log, 3, 503)     \
  CODE(busy, 3, 503)            \
  CODE(internal, 3, 500)        \
  CODE(no_token, 2, 401)        \
  CODE(forbidden, 2, 403)

#define GAMELOG_ENUMERATOR(name, exit_status, http_status) name,
enum class Code : std::uint8_t { GAMELOG_CODES(GAMELOG_ENUMERATOR) };

struct CodeInfo {
  Code code;
  std::string_view name;
  int exit_status;
  unsigned http_status;
};

std::span<const CodeInfo> all_codes();
const CodeInfo& info(Code code);

/// Why a request was turned down. The message gives the cause, then the next step.
struct Refusal {
  Code code;
  Message message;
};

/// A refusal or a storage failure on its way to a front end.
class Error : public std::exception {
 public:
  explicit Error(Refusal refusal) : refusal_(std::move(refusal)) {}

  Code code() const { return refusal_.code; }
  const Message& message() const { return refusal_.message; }
  /// Just the code's name: the message has no words before a Display gives it some.
  const char* what() const noexcept override { return info(code()).name.data(); }

 private:
  Refusal refusal_;
};

template <class... Args>
Refusal refuse(Code code, Template<sizeof...(Args)> words, const Args&... args) {
  return {code, message(words, args...)};
}

[[noreturn]] void fail(Code code, Message cause);

template <class... Args>
[[noreturn]] void fail(Code code, Template<sizeof...(Args)> words, const Args&... args) {
  fail(code, message(words, args...));
}

/// Any failure, as a front end reports it.
Refusal refusal_for(const std::exception& failure);

/// The same for one that came after a commit, where `saved` says what must not be repeated.
Refusal refusal_after_saving(const Message& saved, const std::exception& failure);

/// What a rule answers: a value, or the reason there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::move(value)) {}
  Result(Refusal refusal) : outcome_(std::move(refusal)) {}

  explicit operator bool() const { return std::holds_alternative<T>(outcome_); }
  const T& operator*() const { return std::get<T>(outcome_); }
  const T* operator->() const { return &std::get<T>(outcome_); }
  const Refusal& refusal() const { return std::get<Refusal>(outcome_); }

  T or_throw() && {
    if (!*this) throw Error(refusal());
    return std::get<T>(std::move(outcome_));
  }

 private:
  std::variant<T, Refusal> outcome_;
};

}  // namespace gamelog
