#include "cli/completion.hpp"

#include <algorithm>

#include "cli/help.hpp"
#include "core/text.hpp"

namespace gamelog::cli {
namespace {

/// The part that is the same for any table. `_gamelog_table PATH` sets `commands` and `options`; `values`,
/// which says what each option with a value takes; and `argument`, which says that for a word without an
/// option.
constexpr std::string_view completer = R"bash(
_gamelog() {
  local path=gamelog commands options argument word awaited='' at offered current=${COMP_WORDS[COMP_CWORD]}
  local -A values
  local explains=''
  _gamelog_table "$path"
  for ((at = 1; at < COMP_CWORD; at++)); do
    word=${COMP_WORDS[at]}
    if [[ $word == = || -z $word ]]; then
      continue
    elif [[ $awaited ]]; then
      awaited=''
    elif [[ $word == -* ]]; then
      awaited=${values[$word]-}
    elif [[ $path == gamelog && $word == help ]]; then
      explains=yes
    elif [[ " $commands " == *" $word "* ]]; then
      path+=" $word"
      _gamelog_table "$path"
    fi
  done
  if [[ $current == = ]]; then current=''; fi

  if [[ ${COMP_WORDS[COMP_CWORD - 1]} == *[\<\>] ]]; then
    offered=FILE
  elif [[ $awaited ]]; then
    offered=$awaited
  elif [[ $current == -* ]]; then
    offered=$options
  elif [[ $commands || $explains ]]; then
    offered=$commands
  else
    offered=$argument
  fi
  COMPREPLY=()
  case $offered in
    FILE) compopt -o default 2>/dev/null || true ;;
    TEXT) ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current") ;;
  esac
}
complete -F _gamelog gamelog
)bash";

/// "FILE", the words to choose from, or "TEXT".
std::string what_it_takes(const Option& option) {
  if (option.value == "FILE" || option.names == "FILE") return "FILE";
  const bool is_a_choice = !option.value.empty() && std::ranges::none_of(option.value, [](char letter) {
    return letter >= 'A' && letter <= 'Z';
  });
  return is_a_choice ? replace_all(option.value, "|", " ") : "TEXT";
}

std::string table_rows(const CommandPath& path, const std::string& typed) {
  std::vector<std::string_view> flags;
  std::vector<std::string> values;
  std::string argument = "TEXT";
  for (const Option& option :
       (path.empty() ? Options() : path.back()->options) + global_options() + help_and_version_options()) {
    if (option.is_positional()) {
      argument = what_it_takes(option);
      continue;
    }
    for (const std::string_view name : split(option.names, ',')) {
      flags.push_back(name);
      if (option.takes != Takes::nothing)
        values.push_back(fmt::format("[{}]='{}'", name, what_it_takes(option)));
    }
  }

  std::vector<std::string_view> commands;
  std::string later_rows;
  for (const Command* command : commands_after(path)) {
    CommandPath longer = path;
    longer.push_back(command);
    for (const std::string_view name : {command->name, command->alias}) {
      if (name.empty()) continue;
      commands.push_back(name);
      later_rows += table_rows(longer, fmt::format("{} {}", typed, name));
    }
  }
  return fmt::format(
      "    '{}')\n      commands='{}' argument='{}'\n      options='{}'\n      values=({}) ;;\n{}", typed,
      join(commands, " "), argument, join(flags, " "), join(values, " "), later_rows);
}

}  // namespace

std::string bash_completion() {
  return fmt::format(
      "# Completion for gamelog, as `gamelog completion bash` prints it.\n_gamelog_table() {{\n  case $1 "
      "in\n{}  esac\n}}\n{}",
      table_rows({}, "gamelog"), completer);
}

}  // namespace gamelog::cli
