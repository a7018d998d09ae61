#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"
#include "core/toolchain.hpp"

namespace metamorphic {

/// All that a front end knows of a seed besides its bytes.
struct Context {
  /// The seed's base name.
  std::string file_name;
  Prelude prelude;
  /// The seed is the whole program, so no other file uses its names.
  bool closed_world = false;
};

/// A seed is read with its outline. A variant that is only to be checked needs none.
enum class Detail : std::uint8_t { without_outline, with_outline };

/// Reads a seed, and each of its variants, in one context. Several threads may call it at once.
class Reader {
 public:
  virtual ~Reader() = default;

  /// Throws Unverifiable.
  [[nodiscard]] virtual Model read(std::string text, Detail detail) const = 0;
};

struct LanguageInfo {
  std::string name;
  /// With their dots.
  std::vector<std::string> extensions;
};

/// The functions of a text as its grammar alone sees them, against which a record is verified.
struct Listing {
  std::vector<Span> functions;
  /// False if the grammar could not parse all of the text.
  bool is_whole = false;
};

/// A front end. It does no I/O.
class Language {
 public:
  virtual ~Language() = default;

  [[nodiscard]] virtual const LanguageInfo& info() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Reader> reader(const Context& context) const = 0;
  /// It must not use the model, which is what the listing checks. Throws Unverifiable.
  [[nodiscard]] virtual Listing list_functions(const std::string& /*file_name*/,
                                               const std::string& /*text*/) const {
    return {};
  }
};

}  // namespace metamorphic
