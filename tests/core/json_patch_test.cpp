#include "core/json_patch.hpp"

#include <nlohmann/json.hpp>
#include <random>

#include "support/catch.hpp"

namespace gamelog {
namespace {

Json patched(Json value, const Json& steps) {
  for (const Json& step : steps) {
    Json* part = &value;
    for (const Json& key : step[0])
      part = key.is_string() ? &part->at(key.get<std::string>()) : &part->at(key.get<std::size_t>());
    if (step.size() == 2) {
      *part = step[1];
      continue;
    }
    const auto start = part->begin() + step[1].get<int>();
    part->insert(part->erase(start, start + step[2].get<int>()), step[3].begin(), step[3].end());
  }
  return value;
}

Json any_value(std::mt19937& random, int depth) {
  const auto kind = random() % 4;
  if (depth == 0 || kind == 0) return random() % 2;
  Json value = kind == 1 ? Json::object() : Json::array();
  for (auto more = random() % 4; more > 0; --more)
    (kind == 1 ? value[std::to_string(more)] : value.emplace_back()) = any_value(random, depth - 1);
  return value;
}

}  // namespace

TEST_CASE("a patch leads from any value to any other", "[core]") {
  std::mt19937 random(3);
  for (int round = 0; round < 2000; ++round) {
    const Json before = any_value(random, 3);
    const Json after = any_value(random, 3);
    CHECK(patched(before, patch_between(before, after)) == after);
  }
}

TEST_CASE("a patch holds only what has changed", "[core]") {
  const auto patch = [](const char* before, const char* after) {
    return patch_between(Json::parse(before), Json::parse(after)).dump();
  };
  CHECK(patch(R"({"a":[1,2,3],"b":1})", R"({"a":[1,9,2,3],"b":1})") == R"([[["a"],1,0,[9]]])");
  CHECK(patch("[[1,2,3,4,5,6,7],[8]]", "[[1,2,3,0,5,6,7],[8]]") == "[[[0,3],0]]");
  CHECK(patch("[1]", "[1]") == "[]");
}

}  // namespace gamelog
