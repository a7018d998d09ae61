#pragma once

#include "core/model/speller.hpp"
#include "languages/c_family/unit.hpp"

namespace metamorphic::c {

/// Objects to the names that the preprocessor or the compiler may take for something else.
class FamilySpeller : public Speller {
 public:
  /// Takes what it needs out of the unit, and keeps alive the texts that its tokens point into.
  explicit FamilySpeller(FamilyUnit& unit);

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const final;
  [[nodiscard]] bool is_predefined(std::string_view name) const final;

 protected:
  [[nodiscard]] virtual bool is_keyword(std::string_view name) const = 0;
  /// The reasons of the language why one binding may not have a name.
  [[nodiscard]] virtual bool is_taken(const NameTable& names, const Binding& binding,
                                      std::string_view name) const = 0;
  [[nodiscard]] const std::string& source() const { return *source_; }

 private:
  [[nodiscard]] bool is_reserved(std::string_view name) const;

  std::shared_ptr<const std::string> source_;
  std::shared_ptr<const Includes> includes_;
  PastedNames pasted_;
  std::unordered_set<std::string> undeclared_;
  Words possible_macros_;
};

}  // namespace metamorphic::c
