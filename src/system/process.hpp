#pragma once

#include <optional>
#include <string>

// The running program, and what it was started with.
namespace gamelog {

/// Comes first in `main`. From then on a failed write is an error and not a signal, so it unwinds and leaves
/// no half-written file behind.
void prepare_process();

/// What shells expect of a program that ends because nobody reads its output.
int exit_status_without_reader();

/// Raises the limit on open files towards `wanted`, and returns how many of those it got.
int allow_open_files(int wanted);

/// A variable of the environment, unless it is empty.
std::optional<std::string> environment(const char* name);

/// Where programs keep this user's data.
std::string data_folder();

}  // namespace gamelog
