#include "server/qr_code.hpp"

#include <qrcodegen.hpp>

#include "core/error.hpp"

namespace gamelog::server {

Json qr_json(const std::string& url) {
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) path += fmt::format("M{} {}h1v1h-1z", x, y);
    }
  }
  return Json{{"url", url}, {"size", code.getSize()}, {"path", path}};
}

}  // namespace gamelog::server
