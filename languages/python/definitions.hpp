#pragma once

#include "core/model/construct.hpp"
#include "languages/python/stores.hpp"

namespace metamorphic::python {

/// Tells which functions and imports may change places, and which imports may take another name.
class DefinitionFacts {
 public:
  DefinitionFacts(const Module& module, const Stores& stores);

  void judge_function(Construct& function) const;
  void judge_import(Construct& statement) const;

 private:
  [[nodiscard]] bool is_order_hidden(Node statement) const;
  [[nodiscard]] bool is_quiet_annotation(Node annotation) const;
  [[nodiscard]] bool is_quiet_head(Node function) const;
  [[nodiscard]] const Guard* objection_to_alias(Node binder) const;

  const Module& module_;
  const Stores& stores_;
  bool postpones_annotations_ = false;
  bool lists_members_;
  /// The identifiers whose text the program can see, such as that of `f"{os=}"`.
  std::unordered_set<BindingId> printed_;
};

}  // namespace metamorphic::python
