#pragma once

#include <vector>

#include "core/error.hpp"

// app/ has one function for each thing that a person does. The command line, the play loop and the server
// only parse, call one of them, and show what it returns.
namespace gamelog::app {

/// What was asked for, and what the person should be told besides.
template <class Value>
struct Answer {
  Value value;
  std::vector<Message> warnings{};
};

/// Runs what follows a commit. If that fails, the error says what is saved, so that nobody repeats it.
template <class Work>
auto after_saving(const Message& saved, const Work& work) {
  try {
    return work();
  } catch (const std::exception& failure) {
    throw Error(refusal_after_saving(saved, failure));
  }
}

}  // namespace gamelog::app
