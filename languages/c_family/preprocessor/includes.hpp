#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "core/toolchain.hpp"
#include "languages/c_family/preprocessor/macros.hpp"

namespace metamorphic::c {

/// The files that a seed includes. The `Headers` of each language add what they declare.
class Includes {
 public:
  explicit Includes(Prelude prelude) : prelude_(std::move(prelude)) {}
  Includes(const Includes&) = delete;
  Includes& operator=(const Includes&) = delete;
  virtual ~Includes() = default;

  [[nodiscard]] virtual bool mentions(std::string_view word) const = 0;
  [[nodiscard]] const MacroDefinitions& macros() const { return macros_; }
  [[nodiscard]] bool lacks_some() const { return !prelude_.missing_headers.empty(); }
  [[nodiscard]] bool seed_is_one() const { return prelude_.is_header; }

 protected:
  [[nodiscard]] const Prelude& prelude() const { return prelude_; }
  /// They must point into the prelude.
  void add_macros(std::vector<Directive> directives) {
    macros_.add(directives_.emplace_back(std::move(directives)));
  }

 private:
  Prelude prelude_;
  std::vector<std::vector<Directive>> directives_;
  MacroDefinitions macros_;
};

}  // namespace metamorphic::c
