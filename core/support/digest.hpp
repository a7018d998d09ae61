#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// SHA-256, in hexadecimal.
std::string sha256(std::string_view bytes);

/// The digest of several parts. Where one part ends and the next begins is part of it.
std::string digest_of(const std::vector<std::string_view>& parts);

/// FNV-1a: quick, and the same on every platform, so that choices made with it can be repeated.
constexpr std::uint64_t stable_hash(std::string_view text, std::uint64_t salt = 0) {
  std::uint64_t hash = 0xcbf29ce484222325U ^ (salt * 0x9e3779b97f4a7c15U);
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
  return hash ^ (hash >> 32U);
}

}  // namespace metamorphic
