#pragma once

// The shell of a front end. It knows no language, and none of the passes.

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "core/language.hpp"
#include "languages/common/grammar.hpp"

namespace metamorphic {

/// A language that is given by a description.
class FrontEnd final : public Language {
 public:
  /// Parses a seed or a variant, and runs the passes. Several threads may call it at once.
  using Passes = std::function<Model(std::string text, Detail detail)>;

  struct Description {
    LanguageInfo info;
    /// The grammar in which users write queries. Null if there is none.
    const Grammar& (*grammar)() = nullptr;
    /// Called once for a seed. What all its variants share, such as its headers, is read here.
    std::function<Passes(const Context&)> passes;
    /// As `Language::list_functions`.
    std::function<Listing(const std::string& file_name, const std::string& text)> list;
  };

  explicit FrontEnd(Description description) : description_(std::move(description)) {}

  [[nodiscard]] const Description& description() const { return description_; }
  [[nodiscard]] const LanguageInfo& info() const override { return description_.info; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& context) const override;
  [[nodiscard]] Listing list_functions(const std::string& file_name, const std::string& text) const override {
    return description_.list(file_name, text);
  }

 private:
  Description description_;
};

std::unique_ptr<FrontEnd> make_front_end(FrontEnd::Description description);

/// Whether a node is a function. It also learns whether the node lies in one.
using IsFunction = bool (*)(Node node, bool in_function);

Listing list_nodes(const Tree& tree, IsFunction is_function);

/// The `list` of a language whose grammar parses a text as it is.
template <const Grammar& (*TheGrammar)(), IsFunction Test>
Listing list_parsed(const std::string& /*file_name*/, const std::string& text) {
  return list_nodes(*TheGrammar().parse(text), Test);
}

}  // namespace metamorphic
