#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "languages/c_family/declaration_index.hpp"
#include "languages/c_family/unit.hpp"
#include "languages/cpp/lexicon.hpp"

namespace metamorphic::cpp {

/// What a word is. The grammar cannot tell types from values, so the tree is asked only for declarations,
/// labels and members, and every other word of a function is looked up.
struct Role {
  enum class Kind : std::uint8_t { unparsed, reference, declaration, member, label };

  Kind kind = Kind::unparsed;
  /// What a declaration declares.
  BindingId binding = 0;
  ScopeId scope = NameTable::file;
  /// It follows the `->` of a trailing return type.
  bool starts_type = false;
};

/// The code of a function or a lambda.
struct Body {
  Node node;
  ScopeId scope = NameTable::file;
};

/// Where C++ forbids an inner declaration to repeat an outer name.
struct RedeclarationRules {
  /// From the outermost block of a statement or handler to the scope of its condition or parameters.
  std::unordered_map<ScopeId, ScopeId> joined_to;
  /// From each word in a list of captures to the scope of its lambda.
  std::unordered_map<Offset, ScopeId> captures;
  std::unordered_multimap<ScopeId, std::string_view> captured_names;
  Words template_parameters;
};

/// What the passes over one file know of it.
struct Unit : c::FamilyUnit {
  Unit(c::ParsedFile file, const std::shared_ptr<const Headers>& included, bool is_closed_world);

  [[nodiscard]] std::span<Role> roles_in(Span span);
  [[nodiscard]] bool mentions(std::string_view word) const;
  /// Whether a default argument may give any call its own line.
  [[nodiscard]] bool calls_know_lines() const;
  /// Whether the seed's own code, or a macro in it, uses a word that the seed does not declare.
  [[nodiscard]] bool uses(std::string_view word) const;
  [[nodiscard]] bool may_be_type(std::string_view word) const;
  [[nodiscard]] bool is_local(BindingId id) const { return names.binding(id).scope > NameTable::file; }
  [[nodiscard]] std::optional<BindingId> local_at(ScopeId scope, const Token& word) const;
  /// Makes every word a hidden use.
  void hide(Span span);
  /// Gives up on a name that may mean more than the model knows.
  void distrust(BindingId id, const Guard& reason);

  const Headers& headers;
  Lexicon lexicon;
  /// One for each token of `code`.
  std::vector<Role> roles;
  std::vector<Body> bodies;
  /// Local bindings whose declarations may be something else.
  std::vector<BindingId> doubtful;
  /// The address of one may be an argument of a template.
  std::vector<BindingId> statics;
  /// Pointers and arrays whose elements are plain numbers.
  std::unordered_set<BindingId> of_numbers;
  /// The variables, functions and members that the seed declares outside functions.
  Words values;
  /// Words that stand for members, or that follow `::`.
  Words qualified;
  std::vector<std::string_view> members;
  /// The words of macros that are used outside functions, and of their arguments. Any of them may be
  /// declared.
  Words macro_words;
  /// The calls of macros that may make a string of an argument.
  std::vector<Span> quoting_calls;
  RedeclarationRules rules;
};

/// The passes, in their order. The first finds the functions and declares the names. All namespaces share the
/// file's scope, and classes have none: members are never renamed, and no local may take a name that its
/// scope uses.
void declare(Unit& unit);
/// Resolves every word of the file and seals the name table. It goes through the tokens and not the tree, so
/// a word that the tree does not explain counts as a hidden use.
void resolve_uses(Unit& unit);
void pin_bindings(Unit& unit);
c::Undeclared find_undeclared(const Unit& unit);
void find_blocks(Unit& unit);
std::shared_ptr<const Outline> make_outline(const Unit& unit);
/// Takes what it needs out of the unit.
std::shared_ptr<const Speller> make_speller(Unit& unit);

/// Adds the scopes and bindings of a function that is understood, and gives its words their roles.
/// `head` is its list of parameters, or the call of the macro that stands for its head.
void declare_locals(Unit& unit, Node definition, Node head);
/// Declares one local under the name at a node.
BindingId declare_variable(Unit& unit, Node name, Binding binding);
/// Declares the names of a declaration in a block, a parameter or a range loop, with their types.
std::vector<BindingId> declare_variables(Unit& unit, Node declaration, BindingKind kind, ScopeId scope);

/// A definition that is not `= default`, `= delete` or `= 0`.
bool is_function_with_code(Node node);
/// Whether a class or a header that is not in sight may have namesakes of the seed's own names.
bool has_unseen_scope(const Unit& unit, const c::DeclarationIndex& index);

}  // namespace metamorphic::cpp
