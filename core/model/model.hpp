#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/effects.hpp"
#include "core/model/names.hpp"
#include "core/model/speller.hpp"
#include "core/syntax/tree.hpp"

namespace metamorphic {

struct Datum;
struct Outline;

struct Function {
  std::string name;
  Span span;
  /// Empty if the function is understood. Otherwise a literal, the code under which reports count it.
  std::string_view problem;
  /// Where the problem lies.
  Offset problem_at = 0;
};

struct Statement {
  Node node;
  Span span;
  Effects effects;
  /// Bindings whose names it may declare for the statements after it.
  std::vector<BindingId> declares;
  /// Whether a handler or a finalizer could tell if it has run.
  bool observed = false;
  /// Whether the grammar forbids it as the first statement of its block.
  bool cannot_lead = false;
};

/// Statements that run one after the other.
struct Block {
  std::vector<Statement> statements;
  /// Why they must keep their order, if they must.
  const Guard* pin = nullptr;
};

/// What the transforms know of a file, in terms of no particular language.
struct Model {
  std::shared_ptr<const Tree> tree;
  NameTable names;
  /// In the order of their starts. A function may hold others.
  std::vector<Function> functions;
  /// Inner blocks come before the block that holds them. Functions with a problem have none.
  std::vector<Block> blocks;
  std::shared_ptr<const Speller> speller;
  /// Null if it was not asked for, or if the language has none.
  std::shared_ptr<const Outline> outline;
  /// Null unless the file holds data, and no code.
  std::shared_ptr<const Datum> data;

  [[nodiscard]] const std::string& text() const { return tree->text(); }
};

}  // namespace metamorphic
