#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/model/construct.hpp"
#include "core/syntax/text.hpp"

namespace metamorphic {

/// An expression for a variant.
struct Written {
  Text text;
  Precedence precedence = tightest;
  bool is_groupable = true;
};

/// What a synonym is written with. Each function is the `Rewriter`'s of that name.
class Pen {
 public:
  virtual ~Pen() = default;

  [[nodiscard]] virtual Text copy(Span span) const = 0;
  virtual Text fit(const Written& expression, Precedence slot) = 0;
  virtual std::string fresh_name(std::string_view stem) = 0;

  virtual void replace(Span target, const Text& text) = 0;
  virtual void rewrite(const Construct& expression, const Written& replacement) = 0;
  virtual void insert_before(const Construct& statement, const Text& text) = 0;
  virtual void insert_after(const Construct& statement, const Text& text) = 0;
  virtual void remove(const Construct& statement) = 0;
  virtual void indent(Span span) = 0;
  virtual void dedent(Span span) = 0;
  virtual void align_with(const Construct* statement) = 0;

  virtual void involve(const Construct& construct) = 0;
  virtual void involve_name(std::string_view name) = 0;
  virtual void object(const Guard& reason) = 0;
};

/// core/model/synonym_kinds.hpp lists them.
enum class SynonymKind : std::uint8_t;

/// Another way to write a construct, which means the same by the rules of one language alone, as `typing.Any`
/// does for `Any`. The front end vouches for it, and the transform of its kind offers it.
struct Synonym {
  SynonymKind kind{};
  /// Tells the synonyms of one kind at one construct apart. It is the step's argument.
  std::string argument;
  /// With `$1` for the construct: "write $1 with its module".
  std::string_view description;
  /// Why it would not mean the same here, if it would not.
  const Guard* objection = nullptr;
  /// It runs after the front end is gone, so it may hold constructs, nodes, spans and its own strings, and
  /// nothing of a unit or an outliner. It may be empty if there is an objection.
  std::function<void(Pen&)> write;
};

}  // namespace metamorphic
