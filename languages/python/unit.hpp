#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "languages/common/unit_base.hpp"
#include "languages/python/syntax.hpp"

namespace metamorphic::python {

/// A place where the text names a variable, before it is known which.
struct Mention {
  enum class Role : std::uint8_t { reads, binds, deletes, global, nonlocal, hidden };

  std::string name;
  /// The identifier, or for a hidden mention the text that holds it.
  Node node;
  ScopeId scope = 0;
  Role role = Role::reads;
  /// What it makes the name, if it binds it.
  BindingKind kind = BindingKind::variable;
  /// Why this mention keeps the binding from being renamed, if it does.
  const Guard* pin = nullptr;
  /// Set when names are resolved.
  BindingId binding = 0;

  /// The `except` clause that binds the name here, and so unbinds it again. None if there is none.
  [[nodiscard]] Node handler() const { return role == Role::binds ? handler_named(node) : Node(); }
};

/// A `def` or a `lambda`.
struct Callable {
  Node node;
  ScopeId scope = 0;
};

/// What the passes over one file know of it.
struct Unit : UnitBase {
  using UnitBase::UnitBase;

  [[nodiscard]] std::optional<BindingId> binding_of(Node identifier) const {
    return identifier.is("identifier"_k) ? binding_at(identifier) : std::nullopt;
  }
  /// Whether the file has the word as an attribute, in an import, or as a name that it never binds.
  [[nodiscard]] bool uses(std::string_view word) const {
    return words.contains(word) || names.declared_in(NameTable::outside, word);
  }

  std::string name;
  /// A `.pyi` file never runs. It means what a type checker reads from it, which knows only some forms.
  bool is_stub_file = false;
  /// Its interpreter, or a version that its project supports, is older than 3.10.
  bool is_for_old_version = false;

  std::vector<Mention> mentions;
  std::vector<Callable> callables;
  bool has_star_import = false;
  bool has_star_star_call = false;
  /// Identifiers that name no variable: attributes, modules, and what is imported from them.
  Words words;
  std::vector<std::string_view> attributes;
  std::unordered_set<std::string> keyword_arguments;
  Words words_in_strings;
  /// The words of those strings that are a name or a path of names, such as `"os.getenv"`.
  Words quoted_names;
  /// Holds the words above that the text spells in another way.
  std::deque<std::string> spellings;
  /// The packages that it imports from. A relative import gives an empty name.
  Words imports;

  /// For each scope, whether the seed can look at its variables.
  std::vector<bool> reflected;
  /// Whether the seed has objects that act when they are dropped.
  bool has_finalizers = false;
  /// Whether it has those, or may get one from a library: an open file, a socket, a temporary folder.
  bool sees_drops = false;
  /// Whether a stored exception or frame may keep the variables of a function that has returned.
  bool keeps_frames = false;
  /// Whether the seed can print the message of a NameError.
  bool prints_name_errors = false;
  /// That of a TypeError shows an operator and its operands in their order, or a function and its parameters.
  bool prints_type_errors = false;
  /// Whether the seed can assign its globals without naming them.
  bool rebinds_globals = false;
  /// Whether the seed can read its own text or its bytecode.
  bool reads_own_code = false;

  /// Where a variable is read that surely has a value.
  std::unordered_set<Offset> safe_reads;
};

class Typing;
class DropOrder;

/// The passes, in their order. The first also lists the functions.
void find_names(Unit& unit);
/// Finds the ways in which a seed can see more than the values of its variables: their names and their order.
void survey(Unit& unit);
/// Finds whether the seed can tell when an object is dropped.
void find_finalizers(Unit& unit);
void pin_bindings(Unit& unit);
void find_blocks(Unit& unit, Typing& typing, const DropOrder& drops);
std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing, const DropOrder& drops);
std::shared_ptr<const Speller> make_speller(Unit& unit);

/// Gives every mention its binding, by the rules of "Naming and binding" in the language reference.
void resolve_names(Unit& unit);
/// Whether a class begins between two scopes, so that private names are mangled differently in them.
bool crosses_a_class(const NameTable& names, ScopeId outer, ScopeId inner);
/// The scope itself, or the one around its comprehensions. Since Python 3.12 its frame holds their variables.
ScopeId host_of(const NameTable& names, ScopeId scope);

/// Finds the words that the strings of a file hold, however they are escaped or joined.
void find_strings(Unit& unit);
/// Whether the path of the seed may reach a call that reads or measures a file.
bool opens_own_file(const Unit& unit);

}  // namespace metamorphic::python
