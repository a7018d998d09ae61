#pragma once

#include "core/model/rewrite_guards.hpp"
#include "core/model/synonym.hpp"

namespace metamorphic {

/// Each has its transform.
enum class SynonymKind : std::uint8_t {
  /// A name with or without its module, package, namespace or global object.
  qualification,
  /// An annotation as an expression or as a string.
  quoted_annotation,
  /// A local with or without an annotation.
  local_annotation,
  /// Two spellings of one type, as `Optional[T]` and `T | None`.
  type_spelling,
  /// `var` or `auto`, and the type that it stands for.
  inferred_type,
  /// A lambda, a method reference, an anonymous class; a body as an expression or a block.
  function_form,
  /// A chain of `if`, and a `switch` or a `match`.
  switch_,
  /// An expression in a cast or an assertion that changes nothing.
  inert_cast,
  /// A string, and a template that gives the same text.
  template_,
  /// A literal, and a name for it.
  constant,
  /// Two forms of one initialisation, as `T x = v` and `T x{v}`.
  initialiser,
  /// Two spellings of null, or of the test for it.
  null,
  /// A resource that ends with its block, and one with a block of its own.
  resource_scope,
};

}  // namespace metamorphic
