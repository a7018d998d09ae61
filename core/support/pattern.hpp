#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace metamorphic {

/// An RE2 regular expression, as a value that is cheap to copy.
class Pattern {
 public:
  /// Throws UsageError when the expression is malformed.
  explicit Pattern(const std::string& expression);

  [[nodiscard]] bool found_in(std::string_view text) const;
  [[nodiscard]] const std::string& expression() const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// Whether `text` fits `glob`, in which `*` stands for any characters and nothing else is special.
bool matches_glob(std::string_view glob, std::string_view text);

}  // namespace metamorphic
