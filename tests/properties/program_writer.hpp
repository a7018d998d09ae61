#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <rapidcheck/Gen.h>

namespace metamorphic::testing {

/// What a name stands for in a generated program.
enum class NameKind : std::uint8_t {
  number,
  /// A number that must not be assigned here, such as the counter of a loop.
  constant,
  pointer,
  /// An array or list of three numbers.
  sequence,
  function,
};

/// What the generators share: random choices, nested scopes, arithmetic, and indented text.
/// It works only inside `programs_from`, where RapidCheck records the choices and can shrink them.
class ProgramWriter {
 public:
  using Scope = std::map<std::string, NameKind>;

  /// `operand` gives a random leaf of an expression.
  explicit ProgramWriter(std::function<std::string()> operand) : operand_(std::move(operand)) {}

  static std::size_t below(std::size_t bound);
  static bool one_in(std::size_t chances) { return below(chances) == chances - 1; }
  static std::string one_of(const std::vector<std::string>& choices) {
    return choices.at(below(choices.size()));
  }
  /// A name from a pool so small that it often shadows another.
  static std::string pool_name();

  void open_scope() { scopes_.emplace_back(); }
  void close_scope() { scopes_.pop_back(); }
  Scope& scope() { return scopes_.back(); }
  /// A pool name that the innermost scope lacks, or an empty one if it has them all.
  [[nodiscard]] std::string unused_name() const;
  /// Adds an unused name to the innermost scope, which must have room for it.
  std::string declare(NameKind kind);
  /// The names of these kinds that are not shadowed.
  [[nodiscard]] std::vector<std::string> visible(std::initializer_list<NameKind> kinds) const;

  /// Arithmetic that cannot fail and that reads the same in C and Python.
  [[nodiscard]] std::string expression() const;
  [[nodiscard]] std::string condition() const;

  void line(const std::string& text);
  /// Writes `header`, and then `body` indented.
  void nest(const std::string& header, const std::function<void()>& body);
  [[nodiscard]] std::size_t depth() const { return depth_; }
  [[nodiscard]] std::size_t line_count() const;
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::function<std::string()> operand_;
  std::vector<Scope> scopes_{1};
  std::size_t depth_ = 0;
  std::string text_;
};

/// The programs that `write` gives and that have 30 to 80 lines.
rc::Gen<std::string> programs_from(std::string (*write)());

}  // namespace metamorphic::testing
