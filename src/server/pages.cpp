#include "server/pages.hpp"

#include <algorithm>
#include <span>

#include "core/embedded_file.hpp"
#include "core/text.hpp"

namespace gamelog::embedded {

/// The build makes this from the folder web/.
std::span<const EmbeddedFile> web();

}  // namespace gamelog::embedded

namespace gamelog::server {
namespace {

std::string_view content_type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

bool is_said_by_a_page(const Translation& entry) {
  const std::string literal = JsonText(entry.english).text();
  const auto says_it = [&](const EmbeddedFile& file) {
    return file.content.find(literal) != std::string_view::npos;
  };
  return entry.context.empty() && !entry.english.empty() && std::ranges::any_of(embedded::web(), says_it);
}

/// The pages' part of every catalogue, as the module that lib/catalogues.d.ts describes.
std::string catalogues_module() {
  std::string module = "export const languages = [\n";
  for (const Language& language : languages()) {
    std::vector<JsonText> entries;
    for (const Translation& entry : language.catalogue) {
      std::vector<std::string_view> texts{entry.english};
      texts.insert(texts.end(), entry.forms.begin(), std::ranges::find(entry.forms, ""));
      if (is_said_by_a_page(entry)) entries.emplace_back(texts);
    }
    const JsonObject json{{"code", language.code}, {"name", language.own_name()}, {"entries", entries}};
    module += fmt::format("{{ ...{}, formFor: (n) => Number({}) }},\n", json.text(), language.plural_rule);
  }
  return module + "];\n";
}

std::map<std::string, Response, std::less<>> pages_by_path() {
  std::map<std::string, Response, std::less<>> pages;
  const auto add = [&](std::string_view name, std::string content) {
    pages.emplace(replace_all(name, ".html", ""), response_of(std::move(content), content_type_of(name)));
  };
  for (const EmbeddedFile& file : embedded::web()) {
    if (!file.name.ends_with(".d.ts")) add(file.name, std::string(file.content));
  }
  add("lib/catalogues.js", catalogues_module());
  return pages;
}

}  // namespace

Response page_response(const HttpRequest& request) {
  static const auto pages = pages_by_path();
  const auto page = pages.find(request.path.empty() ? "console" : join(request.path, "/"));
  if (page == pages.end() || request.method != "GET")
    fail(Code::no_such_route, "there is no such page; ask the host for the link");
  return page->second;
}

}  // namespace gamelog::server
