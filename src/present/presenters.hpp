#pragma once

// Each kind's presenter overloads the same functions for its own state. game_text.cpp calls them for every
// kind, so a kind that lacks one does not compile.
#include "present/minigolf/presenter.hpp"
#include "present/tombola/presenter.hpp"
