#include "server/http.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "documents/report/report.hpp"

namespace gamelog::server {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      bytes += text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2) {
      fail(Code::bad_usage, "the address has a % without two hex digits; write %25 for the sign itself");
    }
    bytes += static_cast<char>(byte);
    at += 2;
  }
  return bytes;
}

}  // namespace

void HttpRequest::set_target(std::string_view target) {
  const std::size_t mark = std::min(target.find('?'), target.size());
  for (const std::string_view part : words_of(target.substr(0, mark), "/"))
    path.push_back(percent_decoded(part));
  for (const std::string_view pair : words_of(target.substr(mark), "?&")) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    query.set(percent_decoded(pair.substr(0, equals)),
              percent_decoded(pair.substr(std::min(equals + 1, pair.size()))));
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

Response error_response(const std::exception& failure, const Display& display) {
  const auto [code, cause] = refusal_for(failure);
  const bool stands_alone = display.front_end == FrontEnd::page;
  Response response =
      json_response(error_json(code, stands_alone ? display.sentence(cause) : display.say(cause)));
  response.status = info(code).http_status;
  if (code == Code::no_token) response.headers.emplace("WWW-Authenticate", "Bearer");
  return response;
}

// The console shows a report in a window that inherits its policy, so that names the reports' style sheets.
const std::string& common_headers() {
  static const std::string headers = fmt::format(
      "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{}' "
      "'sha256-{}'; "
      "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
      "X-Content-Type-Options: nosniff\r\n"
      "Referrer-Policy: no-referrer\r\n"
      "Cache-Control: no-store\r\n",
      sha256_base64(html_style_sheet(false)), sha256_base64(html_style_sheet(true)));
  return headers;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = std::isalnum(byte) != 0 || letter == '-' || letter == '_' || letter == '.';
    encoded += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace gamelog::server
