#include "server/links.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <qrcodegen.hpp>

#include "server/http.hpp"

namespace gamelog::server {
namespace {

qrcodegen::QrCode qr_code(const std::string& url) {
  return qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::LOW);
}

/// Wi-Fi first, then cable; bridges and tunnels lead to no phone.
int promise_of(std::string_view interface) {
  if (interface.starts_with("wl")) return 3;
  return interface.starts_with("en") || interface.starts_with("eth") ? 2 : 1;
}

}  // namespace

std::string host_path(std::string_view token) { return "/#token=" + percent_encoded(token); }

std::string game_path(GameId game, std::string_view token) {
  return fmt::format("/game#game={}&token={}", game, percent_encoded(token));
}

std::string links_json(const GameTokens& tokens) {
  const auto link = [&](const std::string& token) {
    return JsonObject().set_text("token", token).set_text("path", game_path(tokens.game, token)).text();
  };
  return fmt::format(R"({{"watch":{},"scorer":{}}})", link(tokens.watch), link(tokens.scorer));
}

std::string qr_json(const std::string& url) {
  const qrcodegen::QrCode code = qr_code(url);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) path += fmt::format("M{} {}h1v1h-1z", x, y);
    }
  }
  return JsonObject().set_text("url", url).set_number("size", code.getSize()).set_text("path", path).text();
}

std::string qr_text(const std::string& url, bool colour) {
  constexpr int margin = 2;
  constexpr std::array<std::string_view, 4> by_dark_halves{"█", "▄", "▀", " "};
  const qrcodegen::QrCode code = qr_code(url);
  std::string text;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    text += colour ? "\033[97;40m" : "";
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      text += by_dark_halves[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    text += colour ? "\033[0m\n" : "\n";
  }
  return text;
}

std::string local_network_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::array<char, INET_ADDRSTRLEN> address{};
  int best = 0;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        promise_of(entry->ifa_name) <= best)
      continue;
    best = promise_of(entry->ifa_name);
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, address.data(),
              address.size());
  }
  return address.data();
}

}  // namespace gamelog::server
