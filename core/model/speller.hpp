#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/names.hpp"

namespace metamorphic {

/// Names that mean something elsewhere, and that an analyzer might mistake a binding for.
struct WordList {
  /// What a word of the list is, to complete "the new name is also ...": "a field", "a C++ keyword".
  std::string_view meaning;
  std::vector<std::string_view> words;
  /// Keywords of a related language, or of another edition.
  bool are_keywords = false;
  /// Those of them that are operators there, and could pass for one where a variable stands, or before a
  /// function's arguments.
  std::vector<std::string_view> like_variables;
  std::vector<std::string_view> like_functions;
};

/// What a name means where the file does not declare it.
enum class Undeclared : std::uint8_t {
  /// Only the compiler can tell.
  unknown,
  built_in,
  /// A host, a framework or an import of all names may provide it.
  perhaps_provided,
  nothing,
};

/// What a transform must ask the language, for one file, before it writes new text.
class Speller {
 public:
  virtual ~Speller() = default;

  /// The guard that forbids `name` for a binding, if the language has a reason beyond its scope rules.
  [[nodiscard]] virtual const Guard* objection_to_name(const NameTable& names, BindingId id,
                                                       std::string_view name) const = 0;
  /// Whether a name that the file does not hold may still mean something in it, as a header's macro does.
  [[nodiscard]] virtual bool is_predefined(std::string_view /*name*/) const { return false; }
  [[nodiscard]] virtual Undeclared meaning_if_undeclared(std::string_view /*name*/) const {
    return Undeclared::unknown;
  }
  /// Names of this file and language that the name table does not hold.
  [[nodiscard]] virtual std::vector<WordList> vocabulary() const = 0;
};

}  // namespace metamorphic
