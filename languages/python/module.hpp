#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/model/model.hpp"
#include "kinds/python.hpp"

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
};

/// A `def` or a `lambda`.
struct Callable {
  Node node;
  ScopeId scope = 0;
};

/// One Python file on its way to a model. The passes fill it in turn: mentions, names, pins, types, effects.
struct Module {
  explicit Module(const Tree& parsed) : tree(parsed), names(static_cast<Offset>(parsed.text().size())) {}

  [[nodiscard]] std::optional<BindingId> binding_of(Node identifier) const {
    return identifier.is("identifier"_k) ? names.spelled_at(identifier.span().begin) : std::nullopt;
  }

  const Tree& tree;
  std::string name;
  /// A `.pyi` file never runs. It means what a type checker reads from it, which knows only some forms.
  bool is_stub_file = false;
  bool closed_world = false;

  NameTable names;
  std::vector<Mention> mentions;
  std::vector<Function> functions;
  std::vector<Callable> callables;
  bool has_star_import = false;
  bool has_star_star_call = false;
  /// Identifiers that name no variable: attributes, modules, and what is imported from them.
  std::unordered_set<std::string_view> words;
  std::vector<std::string_view> attributes;
  std::unordered_set<std::string> keyword_arguments;
  std::unordered_set<std::string_view> words_in_strings;
  /// The words of those strings that are a name or a path of names, such as `"os.getenv"`.
  std::unordered_set<std::string_view> quoted_names;
  /// Holds the words above that the text spells in another way.
  std::deque<std::string> spellings;
  /// The packages that it imports from. A relative import gives an empty name.
  std::unordered_set<std::string_view> imports;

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
  /// Whether the seed can assign its globals without naming them.
  bool rebinds_globals = false;
  /// Whether the seed can read its own text or its bytecode.
  bool reads_own_code = false;

  /// Where a variable is read that surely has a value.
  std::unordered_set<Offset> safe_reads;
};

}  // namespace metamorphic::python
