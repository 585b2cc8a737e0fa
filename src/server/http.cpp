#include "server/http.hpp"

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/url.hpp>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "documents/report/report.hpp"

namespace gamelog::server {

void HttpRequest::set_target(std::string_view target) {
  const auto escaped = [](std::string_view part) {
    const auto checked = boost::urls::make_pct_string_view(part);
    if (!checked)
      fail(Code::bad_usage, "the address has a % without two hex digits; write %25 for the sign itself");
    return *checked;
  };
  // Unlike Boost's parser, these two take what people type without escapes, such as "?season=Città".
  const std::size_t mark = std::min(target.find('?'), target.size());
  boost::urls::url address("//gamelog");
  address.set_encoded_path(escaped(target.substr(0, mark)));
  if (mark < target.size()) address.set_encoded_query(escaped(target.substr(mark + 1)));

  for (std::string part : address.segments()) {
    if (!part.empty()) path.push_back(std::move(part));
  }
  for (const boost::urls::param& pair : address.params()) {
    if (!pair.key.empty() || pair.has_value) query.set(replace_all(pair.key, "-", "_"), pair.value);
  }
}

Display HttpRequest::display(const Language& usual) const {
  const Language* asked = query["lang"] ? language_of(query["lang"].raw_text()) : nullptr;
  return {asked != nullptr ? asked : &usual, is_from_page ? FrontEnd::page : FrontEnd::api};
}

Response response_of(std::string body, std::string_view content_type) {
  return {std::make_shared<const std::string>(std::move(body)), content_type};
}

Response json_response(const Json& json) { return response_of(json_text(json), "application/json"); }

Response error_response(const std::exception& failure, const Display& display, const Json& files) {
  const auto [code, cause] = refusal_for(failure);
  const bool stands_alone = display.front_end == FrontEnd::page;
  const Json body = error_json(code, stands_alone ? display.sentence(cause) : display.say(cause));
  Response response = json_response(files.is_null() ? body : with(body, "files", files));
  response.status = info(code).http_status;
  if (code == Code::no_token) response.headers.emplace("WWW-Authenticate", "Bearer");
  return response;
}

std::string common_headers(std::string_view content_type) {
  // The console shows a report in a window that inherits its policy, so that names the reports' style sheets.
  static const std::string for_pages = fmt::format(
      "; script-src 'self'; style-src 'self' 'sha256-{}' 'sha256-{}'; "
      "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      sha256_base64(html_style_sheet(false)), sha256_base64(html_style_sheet(true)));
  // A script runs under its page's policy, and a phone loads thirty of them.
  return fmt::format(
      "Content-Security-Policy: default-src 'none'{}\r\n"
      "X-Content-Type-Options: nosniff\r\n"
      "Referrer-Policy: no-referrer\r\n"
      "Cache-Control: no-store\r\n",
      content_type.starts_with("text/javascript") ? std::string_view() : for_pages);
}

std::string percent_encoded(std::string_view text) {
  return boost::urls::encode(text, boost::urls::unreserved_chars);
}

}  // namespace gamelog::server
