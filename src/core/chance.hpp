#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct crypto_hash_sha256_state;

namespace gamelog {

using Digest = std::array<unsigned char, 32>;

/// SHA-256 of a text that arrives in pieces.
class Sha256 {
 public:
  Sha256();
  ~Sha256();
  Sha256(const Sha256& other);
  Sha256& operator=(const Sha256&) = delete;

  void add(std::string_view text);
  /// The object then starts afresh.
  Digest digest();
  /// The same in lowercase hex.
  std::string finish();

 private:
  std::unique_ptr<crypto_hash_sha256_state> state_;
};

std::string sha256_hex(std::string_view text);
std::string sha256_base64(std::string_view text);
bool is_sha256_hex(std::string_view text);

/// 64 hex digits from the system's generator.
std::string fresh_secret();
std::string secret_from_seed(std::string_view seed);
std::string fresh_uuid();
std::string fresh_token();

/// Takes the same time wherever the two differ.
bool same_token(std::string_view first, std::string_view second);

/// Random words that follow from a secret and a purpose, in numbered blocks that can be read in any order.
class RandomStream {
 public:
  using Block = std::array<std::uint64_t, 32>;

  RandomStream(std::string_view secret, std::string_view purpose);
  Block block(std::uint64_t number) const;

 private:
  std::array<unsigned char, 32> key_{};
};

}  // namespace gamelog
