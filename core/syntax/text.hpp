#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

/// Text for a variant, which remembers the parts that it has from the seed.
class Text {
 public:
  struct Piece {
    enum class Kind : std::uint8_t {
      plain,
      /// Its line feeds and tabs stand for the file's own line ends and indentation.
      phrase,
      copy,
    };

    Kind kind = Kind::plain;
    std::string text;
    Offset origin = 0;
    bool is_own = false;
  };

  Text() = default;
  Text(std::string_view plain) : pieces_{{Piece::Kind::plain, std::string(plain)}} {}
  Text(const std::string& plain) : Text(std::string_view(plain)) {}
  Text(const char* plain) : Text(std::string_view(plain)) {}

  static Text copy(std::string_view seed, Span span);
  /// A phrase, with its `$1` to `$9` filled in.
  static Text phrase(std::string_view phrase, std::initializer_list<Text> parts = {});
  /// Laid out as a phrase is, but its `$` is plain.
  static Text verbatim_phrase(std::string_view phrase);

  /// The same, with its new parts marked as the transform's own code.
  [[nodiscard]] Text own() const;
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

  Text& operator+=(const Text& more);
  friend Text operator+(Text left, const Text& right) { return left += right; }

 private:
  std::vector<Piece> pieces_;
};

}  // namespace metamorphic
