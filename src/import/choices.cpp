#include "import/choices.hpp"

#include "import/options.hpp"

namespace gamelog {
namespace {

std::pair<Holds, std::string> role_and_column(std::string_view text) {
  const auto roles = std::span(column_role_names).first(static_cast<std::size_t>(Holds::ignored) + 1);
  const auto equals = std::min(text.find('='), text.size());
  const auto role = std::ranges::find(roles, fold_case(trim(text.substr(0, equals))));
  if (role == roles.end() || equals + 1 >= text.size()) {
    fail(Code::bad_value,
         "{} is no role and column; give {} a value like date=Day or date=3, with one of the roles {}",
         quote(text), options::column, join(roles, ", "));
  }
  return {static_cast<Holds>(role - roles.begin()), std::string(trim(text.substr(equals + 1)))};
}

struct Value {
  std::string text;
  /// It names this file, or there is no other.
  bool is_own;
};

std::vector<Value> values_for(const Field& given, const std::string& file,
                              const std::vector<std::string>& files) {
  std::vector<Value> values;
  for (const Field& item : given.items()) {
    const std::string text = item.spelling();
    const auto is_for = [&](const std::string& name) { return text.starts_with(name + ':'); };
    if (is_for(file)) values.push_back({text.substr(file.size() + 1), true});
    if (std::ranges::none_of(files, is_for)) values.push_back({text, files.size() == 1});
  }
  return values;
}

std::set<int> lines_in(const std::vector<Value>& values, const Option& option, const FileChoices& choices) {
  std::set<int> lines;
  for (const auto& [text, is_own] : values) {
    const int line = is_digits(text) ? whole_number(text).value_or(0) : 0;
    if (line == 0) fail(Code::bad_value, "{} takes the number of one line, not {}", option, quote(text));
    if (!is_own)
      fail(Code::bad_usage, "several files are read; say whose line it is, as in {}",
           choices.advice(option, text));
    if (choices.skipped.contains(line))
      fail(Code::bad_usage, "{} and {} exclude each other; give one",
           choices.advice(options::skip_line, text), choices.advice(option, text));
    lines.insert(line);
  }
  return lines;
}

}  // namespace

FileChoices choices_for(const Field& request, const std::string& file, const std::vector<std::string>& files,
                        bool share_columns) {
  FileChoices choices{files.size() > 1 ? file + ':' : ""};
  const auto values_of = [&](const Option& option) { return values_for(request[option], file, files); };
  for (const auto& [name, is_own] : values_of(options::encoding)) {
    if (is_own || choices.encoding.empty()) choices.encoding = name;
  }
  for (const auto& [text, is_own] : values_of(options::column)) {
    if (is_own || share_columns) choices.columns.push_back(role_and_column(text));
  }
  choices.skipped = lines_in(values_of(options::skip_line), options::skip_line, choices);
  choices.kept = lines_in(values_of(options::keep_line), options::keep_line, choices);
  return choices;
}

}  // namespace gamelog
