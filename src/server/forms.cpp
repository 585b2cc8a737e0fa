#include "server/forms.hpp"

#include <nlohmann/json.hpp>

#include "app/club/options.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/catalog.hpp"
#include "games/common/options.hpp"
#include "import/options.hpp"

namespace gamelog::server {
namespace {

std::string_view field_type_of(const Option& option) {
  if (!option.on_page.choices.empty()) return "choice";
  if (option.value == "FILE") return "file";
  if (option.value == "YYYY-MM-DD") return "date";
  switch (option.takes) {
    case Takes::nothing:
      return "tick";
    case Takes::number:
      return "number";
    case Takes::numbers:
      return "numbers";
    case Takes::texts:
      return "lines";
    case Takes::text:
      break;
  }
  return option.value == "AMOUNT" ? "amount" : "text";
}

Json field_json(const Option& option, const Language& language) {
  const OnPage& on_page = option.on_page;
  Json field{{"member", option.member}, {"type", field_type_of(option)}, {"required", option.required}};
  for (const auto& [name, words] : {std::pair{"label", option.label},
                                    {"placeholder", on_page.placeholder},
                                    {"hint", on_page.hint},
                                    {"section", on_page.section}}) {
    if (!words.english.empty()) field[name] = language.translate(words, 1);
  }
  for (const Choice& choice : on_page.choices)
    field["choices"].push_back(Json::array({choice.value, language.translate(choice.label, 1)}));
  return field;
}

/// A first game asks only for its name, however many options its kind gains.
Options folded_away(Options creation) {
  for (Option& option : creation) {
    if (option.on_page.section.english.empty() && option.member != options::game_name.member)
      option.on_page.section = phrase("More options");
  }
  return creation;
}

Json forms_of(const Variant& variant, const Language& language) {
  Json forms;
  const auto add = [&](std::string_view command, const Options& taken) {
    Json& form = forms[std::string(command)] = Json::array();
    for (const Option& option : taken) {
      const std::string_view only_for = option.on_page.only_for;
      const bool is_set_in_preview =
          contains(std::array{options::column.member, options::skip_line.member, options::keep_line.member},
                   option.member);
      if (!option.label.english.empty() && !is_set_in_preview &&
          (only_for.empty() || contains(split(only_for, '|'), variant.rules)))
        form.push_back(field_json(option, language));
    }
  };
  add("new", folded_away(variant.creation->options));
  add("files", {options::sheet, options::encoding, options::dates, options::existing});
  for (const CommandSpec* move : variant.moves) add(move->name, move->options);
  if (variant.has_command("scorecards")) {
    add("scorecards", app::scorecards_options());
    add("import", app::import_options());
    add("standings", app::standings_options());
    add("stats", app::stats_options());
  }
  return forms;
}

}  // namespace

std::string forms_json(const Language& language) {
  Json forms;
  for (const Variant& variant : catalog()) forms[std::string(variant.rules)] = forms_of(variant, language);
  return forms.dump();
}

}  // namespace gamelog::server
