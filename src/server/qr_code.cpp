#include "server/qr_code.hpp"

#include <array>
#include <qrcodegen.hpp>

#include "core/error.hpp"

namespace gamelog::server {
namespace {

qrcodegen::QrCode qr_code(const std::string& url) {
  return qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::LOW);
}

}  // namespace

JsonText qr_json(const std::string& url) {
  const qrcodegen::QrCode code = qr_code(url);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) path += fmt::format("M{} {}h1v1h-1z", x, y);
    }
  }
  return JsonObject{{"url", url}, {"size", code.getSize()}, {"path", path}};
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

}  // namespace gamelog::server
