#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/model/guard.hpp"
#include "core/syntax/span.hpp"

namespace metamorphic {

using ScopeId = std::uint32_t;
using BindingId = std::uint32_t;

enum class ScopeKind : std::uint8_t {
  /// Holds the names that a file uses and does not declare.
  outside,
  file,
  function,
  block,
  /// The body of a class.
  type,
};

struct Scope {
  ScopeKind kind = ScopeKind::outside;
  ScopeId parent = 0;
  Span span;
  std::vector<BindingId> bindings;
};

/// Names in different name spaces never hide each other.
enum class NameSpace : std::uint8_t { ordinary, label, tag, method };

enum class BindingKind : std::uint8_t {
  variable,
  parameter,
  function,
  label,
  import,
  type,
  constant,
  member,
  external
};

/// A coarse type. Anything that can make a plain read or write do more, such as `volatile`, is `unknown`.
enum class ValueType : std::uint8_t {
  unknown,
  integer,
  floating,
  text,
  pointer,
  array,
  record,
  function,
  boolean,
  null
};

/// Everything that one name means in one scope.
struct Binding {
  std::string name;
  BindingKind kind = BindingKind::variable;
  NameSpace space = NameSpace::ordinary;
  ScopeId scope = 0;
  /// Before this offset, the name still means what it means in the scope around.
  Offset visible_from = 0;
  ValueType type = ValueType::unknown;
  /// Whether code that does not name it can reach it: through a pointer, a closure, or another call.
  bool shared = false;
  /// Why it must keep its name, if it must.
  const Guard* pin = nullptr;
  /// Indices into NameTable::uses(), in the order of the text.
  std::vector<std::uint32_t> uses;

  [[nodiscard]] bool holds_value() const {
    return kind == BindingKind::variable || kind == BindingKind::parameter;
  }
};

/// A place that declares a binding or refers to it.
struct Use {
  Span span;
  BindingId binding = 0;
  ScopeId scope = 0;
  /// False if the span is not the name itself but may stand for it, as the call of a macro does.
  bool spelled = true;
  /// Whether it is one of the places that bring the binding into being.
  bool declares = false;
};

/// The scopes, bindings and uses of a file. A front end fills it by its language's rules, then seals it.
class NameTable {
 public:
  static constexpr ScopeId outside = 0;
  static constexpr ScopeId file = 1;

  explicit NameTable(Offset file_size);

  ScopeId add_scope(ScopeKind kind, ScopeId parent, Span span);
  /// Adds the binding to its scope, or returns the one of that name that is already there.
  BindingId declare(Binding binding);
  /// The binding that stands for a name that the file does not declare.
  BindingId external(std::string_view name, NameSpace space = NameSpace::ordinary);
  /// A use that is not spelled pins its binding.
  void add_use(Use use);
  /// The first reason stays.
  void pin(BindingId id, const Guard& reason);
  void seal();

  [[nodiscard]] const std::vector<Scope>& scopes() const { return scopes_; }
  [[nodiscard]] const std::vector<Binding>& bindings() const { return bindings_; }
  [[nodiscard]] const std::vector<Use>& uses() const { return uses_; }
  [[nodiscard]] const Scope& scope(ScopeId id) const { return scopes_[id]; }
  [[nodiscard]] const Binding& binding(BindingId id) const { return bindings_[id]; }
  Binding& binding(BindingId id) { return bindings_[id]; }

  /// The binding that this very scope declares.
  [[nodiscard]] std::optional<BindingId> declared_in(ScopeId scope, std::string_view name,
                                                     NameSpace space = NameSpace::ordinary) const;
  /// The innermost binding that is visible at `offset`, from `scope` outwards.
  [[nodiscard]] std::optional<BindingId> visible_at(ScopeId scope, Offset offset, std::string_view name,
                                                    NameSpace space = NameSpace::ordinary) const;
  /// A scope encloses itself.
  [[nodiscard]] bool encloses(ScopeId outer, ScopeId inner) const;
  /// The uses that begin in a span. Only after `seal`.
  [[nodiscard]] std::span<const Use> uses_in(Span span) const;
  /// The binding whose name is spelled at `offset`. Only after `seal`.
  [[nodiscard]] std::optional<BindingId> spelled_at(Offset offset) const;

 private:
  std::vector<Scope> scopes_;
  std::vector<Binding> bindings_;
  std::vector<Use> uses_;
  std::unordered_multimap<std::uint64_t, BindingId> by_hash_;
};

}  // namespace metamorphic
