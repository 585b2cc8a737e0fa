#include "core/json_patch.hpp"

#include <algorithm>

namespace gamelog {
namespace {

void add_steps(const Json& before, const Json& after, const Json& path, Json& steps);

Json below(Json path, Json step) {
  path.push_back(std::move(step));
  return path;
}

void add_steps_in_list(const Json::array_t& before, const Json::array_t& after, const Json& path,
                       Json& steps) {
  const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
  const auto same_at_end =
      std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first -
      before.rbegin();
  const auto count = std::ssize(before) - start - same_at_end;
  Json shortest = Json::array(
      {Json::array({path, start, count, Json::array_t(after.begin() + start, after.end() - same_at_end)})});
  if (before.size() == after.size()) {
    Json one_by_one = Json::array();
    for (auto at = start; at < start + count; ++at)
      add_steps(before[at], after[at], below(path, at), one_by_one);
    if (json_text(one_by_one).size() < json_text(shortest).size()) shortest = std::move(one_by_one);
  }
  steps.insert(steps.end(), shortest.begin(), shortest.end());
}

bool have_same_members(const Json::object_t& first, const Json::object_t& second) {
  return std::ranges::equal(first, second,
                            [](const auto& one, const auto& other) { return one.first == other.first; });
}

void add_steps(const Json& before, const Json& after, const Json& path, Json& steps) {
  if (before == after) return;
  if (before.is_array() && after.is_array()) {
    add_steps_in_list(before.get_ref<const Json::array_t&>(), after.get_ref<const Json::array_t&>(), path,
                      steps);
  } else if (before.is_object() && after.is_object() &&
             have_same_members(before.get_ref<const Json::object_t&>(),
                               after.get_ref<const Json::object_t&>())) {
    for (const auto& [name, value] : after.items()) add_steps(before[name], value, below(path, name), steps);
  } else {
    steps.push_back(Json::array({path, after}));
  }
}

}  // namespace

Json patch_between(const Json& before, const Json& after) {
  Json steps = Json::array();
  add_steps(before, after, Json::array(), steps);
  return steps;
}

}  // namespace gamelog
