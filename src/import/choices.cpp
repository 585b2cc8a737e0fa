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

}  // namespace

FileChoices choices_for(const Field& request, const std::string& file, const std::vector<std::string>& files,
                        bool share_columns) {
  FileChoices choices{files.size() > 1 ? file + ':' : ""};
  const auto values_of = [&](const Option& option, const auto& use) {
    for (const Field& item : request[option].items()) {
      const std::string text = item.spelling();
      const auto is_for = [&](const std::string& name) { return text.starts_with(name + ':'); };
      if (is_for(file)) use(text.substr(file.size() + 1), true);
      if (std::ranges::none_of(files, is_for)) use(text, files.size() == 1);
    }
  };
  values_of(options::encoding, [&](const std::string& name, bool is_own) {
    if (is_own || choices.encoding.empty()) choices.encoding = name;
  });
  values_of(options::column, [&](const std::string& text, bool is_own) {
    if (is_own || share_columns) choices.columns.push_back(role_and_column(text));
  });
  const auto lines_of = [&](const Option& option) {
    std::set<int> lines;
    values_of(option, [&](const std::string& text, bool is_own) {
      const int line = is_digits(text) ? whole_number(text).value_or(0) : 0;
      if (line == 0) fail(Code::bad_value, "{} takes the number of one line, not {}", option, quote(text));
      if (!is_own)
        fail(Code::bad_usage, "several files are read; say whose line it is, as in {}",
             choices.advice(option, text));
      if (choices.skipped.contains(line))
        fail(Code::bad_usage, "{} and {} exclude each other; give one",
             choices.advice(options::skip_line, text), choices.advice(option, text));
      lines.insert(line);
    });
    return lines;
  };
  choices.skipped = lines_of(options::skip_line);
  choices.kept = lines_of(options::keep_line);
  return choices;
}

}  // namespace gamelog
