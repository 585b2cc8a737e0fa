#include "core/chance.hpp"

#include <sodium.h>

#include <bit>
#include <span>

#include "core/error.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) fail(Code::internal, "the system's random generator is not available");
}

std::string hex(std::span<const unsigned char> bytes) {
  std::string text(bytes.size() * 2, '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

Digest sha256(std::string_view text) {
  Digest digest{};
  crypto_hash_sha256(digest.data(), unsigned_bytes(text), text.size());
  return digest;
}

template <std::size_t Size>
std::array<unsigned char, Size> random_bytes() {
  start_sodium();
  std::array<unsigned char, Size> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::uint64_t little_endian(std::uint64_t word) {
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

}  // namespace

Sha256::Sha256() : state_(std::make_unique<crypto_hash_sha256_state>()) {
  crypto_hash_sha256_init(state_.get());
}

Sha256::Sha256(const Sha256& other) : state_(std::make_unique<crypto_hash_sha256_state>(*other.state_)) {}

Sha256::~Sha256() = default;

void Sha256::add(std::string_view text) {
  crypto_hash_sha256_update(state_.get(), unsigned_bytes(text), text.size());
}

Digest Sha256::digest() {
  Digest digest{};
  crypto_hash_sha256_final(state_.get(), digest.data());
  crypto_hash_sha256_init(state_.get());
  return digest;
}

std::string Sha256::finish() { return hex(digest()); }

std::string sha256_hex(std::string_view text) { return hex(sha256(text)); }

std::string sha256_base64(std::string_view text) {
  const Digest digest = sha256(text);
  std::array<char, 2 * sizeof(Digest)> letters{};
  return sodium_bin2base64(letters.data(), letters.size(), digest.data(), digest.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

bool is_sha256_hex(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string fresh_secret() { return hex(random_bytes<32>()); }

std::string secret_from_seed(std::string_view seed) { return sha256_hex(seed); }

std::string fresh_uuid() {
  auto bytes = random_bytes<16>();
  bytes[6] = (bytes[6] & 0x0F) | 0x40;  // version 4
  bytes[8] = (bytes[8] & 0x3F) | 0x80;  // RFC 4122 variant
  std::string uuid = hex(bytes);
  for (const std::size_t place : {8U, 13U, 18U, 23U}) uuid.insert(place, 1, '-');
  return uuid;
}

std::string fresh_token() { return hex(random_bytes<16>()); }

bool same_token(std::string_view first, std::string_view second) {
  // Comparing digests hides the length as well.
  return crypto_verify_32(sha256(first).data(), sha256(second).data()) == 0;
}

RandomStream::RandomStream(std::string_view secret, std::string_view purpose)
    : key_(sha256(fmt::format("{}/{}", purpose, secret))) {
  start_sodium();
}

RandomStream::Block RandomStream::block(std::uint64_t number) const {
  const std::uint64_t nonce = little_endian(number);
  Block words{};
  crypto_stream_chacha20(reinterpret_cast<unsigned char*>(words.data()), sizeof words,
                         reinterpret_cast<const unsigned char*>(&nonce), key_.data());
  for (std::uint64_t& word : words) word = little_endian(word);
  return words;
}

}  // namespace gamelog
