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

enum class Code : std::uint8_t {
  game_over,
  already_drawn,
  draw_open,
  number_needed,
  false_claim,
  too_late,
  already_sold,
  prize_awarded,
  name_taken,
  no_change,
  stale_move,
  key_reused,
  nothing_to_undo,
  wrong_kind,
  diverged,
  mixed_rounds,
  no_tie,
  already_scored,
  nothing_sold,
  still_playing,
  wrong_game,
  mixed_courses,
  no_such_game,
  no_such_player,
  no_such_card,
  no_such_move,
  no_such_season,
  no_such_route,
  bad_usage,
  bad_value,
  bad_file,
  file_exists,
  over_limit,
  cannot_listen,
  locked,
  write_failed,
  not_a_log,
  newer_format,
  damaged_log,
  busy,
  internal,
  no_token,
  forbidden,
};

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
