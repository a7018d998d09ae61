#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fixes/trial.hpp"

namespace metamorphic {

/// A fix writes the name of a binding that was there before. It may mean that binding, or be unaware of it.
struct Namesake {
  std::size_t fix = 0;
  std::string name;
  /// In the text before the fix.
  BindingId binding = 0;
  /// Whether the fix assigns to it, and code after the fix then reads it. Otherwise the fix reads it.
  bool is_overwritten = false;
  /// Whether the fix also declares another binding of that name.
  bool is_declared_too = false;
};

/// The names of a fixed text, beside those of the text before. It says only what it is sure of.
class FixedNames {
 public:
  /// `after` is the model of the trial's text.
  FixedNames(const FixTrial& trial, const Model& after);

  [[nodiscard]] std::vector<Flaw> flaws(const Model& before) const;
  [[nodiscard]] std::vector<Namesake> namesakes(const Model& before) const;
  /// Those that a fix writes and that mean no variable of the text before.
  [[nodiscard]] std::vector<std::vector<std::string>> brought_in() const;
  /// For the same fix of a text in which the namesake has another name: whether the fix writes the old name
  /// all the same, and means something else by it.
  [[nodiscard]] bool ignores(const Namesake& namesake, std::size_t fix) const;

 private:
  struct Written {
    const Use* use = nullptr;
    std::size_t fix = 0;
    /// Whether the fix writes the name more often than the text that it replaces had it.
    bool is_added = false;
  };

  [[nodiscard]] bool is_written(const Use& use) const;
  [[nodiscard]] std::size_t fix_at(Offset offset, Span PlacedEdit::* side) const;
  [[nodiscard]] std::size_t replaced_words(std::optional<std::size_t> fix, std::string_view name) const;
  [[nodiscard]] const Use* declaration_of(const Binding& binding, bool written) const;
  [[nodiscard]] bool is_new(const Binding& binding) const;
  [[nodiscard]] const Binding& binding_of(const Use& use) const { return after_.names.binding(use.binding); }
  [[nodiscard]] Undeclared meaning_of(const std::string& name) const;
  [[nodiscard]] std::optional<BindingId> earlier_binding(const Use& use, const Model& before) const;
  [[nodiscard]] std::optional<Flaw> flaw_of_written(const Written& written, const Model& before) const;
  [[nodiscard]] std::optional<Flaw> flaw_of_untouched(const Use& use, const Model& before) const;
  [[nodiscard]] bool is_read_next(const Written& assignment) const;

  const FixTrial& trial_;
  const Model& after_;
  std::vector<Written> written_;
  std::vector<const Use*> untouched_;
};

}  // namespace metamorphic
