#include "core/syntax/text.hpp"

#include <span>

namespace metamorphic {

Text Text::copy(std::string_view seed, Span span) {
  Text text;
  text.pieces_.push_back({Piece::Kind::copy, std::string(span.of(seed)), span.begin});
  return text;
}

Text Text::phrase(std::string_view phrase, std::initializer_list<Text> parts) {
  Text text;
  while (true) {
    const std::size_t hole = phrase.find('$');
    text.pieces_.push_back({Piece::Kind::phrase, std::string(phrase.substr(0, hole))});
    if (hole == std::string_view::npos) return text;
    text += std::span(parts)[phrase[hole + 1] - '1'];
    phrase.remove_prefix(hole + 2);
  }
}

Text Text::verbatim_phrase(std::string_view phrase) {
  Text text;
  text.pieces_.push_back({Piece::Kind::phrase, std::string(phrase)});
  return text;
}

Text Text::own() const {
  Text text = *this;
  for (Piece& piece : text.pieces_) piece.is_own = piece.kind != Piece::Kind::copy;
  return text;
}

Text& Text::operator+=(const Text& more) {
  pieces_.insert(pieces_.end(), more.pieces_.begin(), more.pieces_.end());
  return *this;
}

}  // namespace metamorphic
