#include "core/support/digest.hpp"

#include <array>
#include <stdexcept>

#include <fmt/format.h>
#include <openssl/evp.h>

namespace metamorphic {

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
  if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr) != 1) {
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  }
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string digest_of(const std::vector<std::string_view>& parts) {
  std::string framed;
  for (const std::string_view part : parts)
    framed.append(std::to_string(part.size())).append(":").append(part);
  return sha256(framed);
}

}  // namespace metamorphic
