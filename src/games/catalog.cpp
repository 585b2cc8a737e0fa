#include "games/catalog.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/common_commands.hpp"
#include "games/kinds.hpp"

namespace gamelog {
namespace {

template <class Command>
void add_variants(const GameTable<Command>& table, std::size_t rules_index, std::vector<Variant>& variants) {
  for (const KindEntry& kind : table.kinds) {
    for (const std::string_view rules : kind.rules) {
      std::vector<const CommandSpec*> moves;
      for (const MoveEntry<Command>& entry : table.moves) {
        if (entry.spec.only_for.empty() || contains(entry.spec.only_for, rules)) moves.push_back(&entry.spec);
      }
      moves.insert(moves.end(), {&undo_spec(), &table.rematch});
      std::vector<std::string_view> queries;
      for (const QueryEntry& query : table.queries) {
        if (query.only_for.empty() || contains(query.only_for, rules)) queries.push_back(query.name);
      }
      variants.push_back({kind.creation.name, rules, &kind.creation, moves, queries, table.bulky_members,
                          table.needs_secret, rules_index});
    }
  }
}

template <class... R>
struct Tables {
  static std::vector<Variant> variants() {
    std::vector<Variant> variants;
    std::size_t index = 0;
    (add_variants(R::table(), index++, variants), ...);
    return variants;
  }
};

}  // namespace

const CommandSpec* Variant::move(std::string_view name) const {
  const auto found = std::ranges::find(moves, name, &CommandSpec::name);
  return found == moves.end() ? nullptr : *found;
}

bool Variant::has_command(std::string_view name) const {
  return move(name) != nullptr || contains(queries, name);
}

std::span<const Variant> catalog() {
  static const std::vector<Variant> variants = WithAllRules<Tables>::variants();
  return variants;
}

const Variant* variant_if_known(std::string_view rules) {
  const auto variants = catalog();
  const auto found = std::ranges::find(variants, rules, &Variant::rules);
  return found == variants.end() ? nullptr : &*found;
}

const Variant& variant_with_rules(std::string_view rules) {
  if (const Variant* variant = variant_if_known(rules)) return *variant;
  fail(Code::damaged_log, "the rules {} are unknown; a newer gamelog may know them", quote(rules));
}

const Variant& variant_of_kind(const Field& kind) {
  const auto variants = catalog();
  std::vector<std::string_view> kinds;
  for (const Variant& variant : variants) {
    if (!contains(kinds, variant.kind)) kinds.push_back(variant.kind);
  }
  return *std::ranges::find(variants, kinds[kind.choice(kinds)], &Variant::kind);
}

std::vector<const CommandSpec*> moves_called(std::string_view name) {
  std::vector<const CommandSpec*> moves;
  for (const Variant& variant : catalog()) {
    if (const CommandSpec* move = variant.move(name)) moves.push_back(move);
  }
  return moves;
}

void check_members(const Field& request, std::string_view naming_member, const CommandSpec& command) {
  std::vector<std::string_view> members{naming_member};
  for (const Option& option : command.options) members.push_back(option.member);
  // The command line offers a move with the options that it has in any kind.
  for (const CommandSpec* same_name : moves_called(command.name)) {
    for (const Option& option : same_name->options) {
      if (request[option] && !contains(members, option.member))
        fail(Code::wrong_kind, "{} is for another kind of game; leave it out", option);
    }
  }
  request.allow_only(members);
}

}  // namespace gamelog
