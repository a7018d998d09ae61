#pragma once

#include <deque>
#include <unordered_map>
#include <utility>

#include "core/model/construct.hpp"
#include "languages/common/unit_base.hpp"
#include "languages/common/words.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {

struct ScopeFacts {
  Node owner;
  /// The function, class, namespace or file that runs this scope's code as its own.
  ScopeId frame = NameTable::file;
  /// Its function, or else its file, holds something that the model does not understand.
  bool untrusted = false;
  /// An `eval` or a `with` lies inside it.
  bool reflective = false;
  /// The seed may read its source text.
  bool printed = false;
};

struct BindingFacts {
  /// Each place that spells the name.
  std::vector<Node> mentions;
  /// A use that runs before this offset is passed throws. It is 0 for what is hoisted.
  Offset ready_at = 0;
  /// An assignment throws, or is ignored.
  bool constant = false;
  /// Reading or writing it may throw, run code or reach another variable.
  bool unstable = false;
  /// It only holds plain values.
  bool plain = false;
  /// It gets its value where it is declared, and never another.
  bool settled = false;
};

/// What the passes learn of one file of JavaScript or TypeScript.
struct Unit : UnitBase {
  Unit(std::shared_ptr<const Tree> syntax, bool is_closed_world)
      : UnitBase(std::move(syntax), is_closed_world),
        scope_by_node(tree.records().size(), NameTable::file),
        binding_by_node(tree.records().size()) {}

  [[nodiscard]] ScopeId scope_of(Node node) const { return scope_by_node[node.index()]; }
  [[nodiscard]] const ScopeFacts& facts_around(Node node) const { return scopes[scope_of(node)]; }
  [[nodiscard]] std::optional<BindingId> binding_of(Node node) const {
    return node ? binding_by_node[node.index()] : std::nullopt;
  }
  /// Whether the file uses a name that it does not declare.
  [[nodiscard]] bool uses_global(std::string_view name) const {
    return names.declared_in(NameTable::outside, name).has_value();
  }

  /// The value of a string, or of a template without substitutions. Empty for any other node.
  [[nodiscard]] std::string_view string_at(Node node) const {
    const auto found = string_by_node.find(node.index());
    return found != string_by_node.end() ? found->second : std::string_view();
  }
  /// Whether the file names one of these properties, or has a string that could.
  [[nodiscard]] bool may_get_any(std::string_view list) const {
    return std::ranges::any_of(names_in(list), [&](std::string_view name) {
      return properties.contains(name) || strings.contains(name);
    });
  }

  std::string_view file_name;
  bool is_typescript = false;
  /// TypeScript, or JavaScript that asks for its checks.
  bool is_type_checked = false;
  bool is_module = false;
  /// The whole file is in strict mode.
  bool is_strict = false;
  /// Its top-level names are those of the global scope.
  bool is_global_script = false;
  /// `undefined`, `NaN` or `Infinity` may be some variable.
  bool hides_undefined = false;
  /// It may look at the message of an error that the engine throws.
  bool reads_messages = false;
  /// It may list properties that are not enumerable, such as methods or `arguments.callee`.
  bool lists_hidden_properties = false;
  /// Where the grammar chose a wrong reading, and where a name is spelled with an escape.
  Marks misread;
  Marks escaped_names;

  std::vector<ScopeFacts> scopes;
  std::vector<BindingFacts> bindings;
  /// The scope in which a node stands, which is not one that it opens.
  std::vector<ScopeId> scope_by_node;
  std::vector<std::optional<BindingId>> binding_by_node;

  /// Names that do not simply resolve by scope. No binding gives up such a name, or takes it.
  Words contested;
  /// The same for names that a comment or JSX uses.
  Words implied;
  /// The same, for parameters only.
  Words documented_parameters;
  Words properties;
  Words words_in_strings;
  Words strings;
  std::unordered_map<std::uint32_t, std::string_view> string_by_node;
  /// Holds the values of the strings that have escapes.
  std::shared_ptr<std::deque<std::string>> spellings = std::make_shared<std::deque<std::string>>();
};

/// The passes, in their order. The first finds what holds for the whole file and needs no names.
void survey(Unit& unit);
/// Also lists the functions, and finds the scopes that cannot be trusted.
void find_names(Unit& unit);
/// Finds whether the seed may read messages, or list hidden properties.
void find_observers(Unit& unit);
/// Marks the scopes of the functions and classes whose source text the seed may turn into a string, and all
/// scopes if it may read its own file.
void find_printed_source(Unit& unit);
/// Pins the bindings that must keep their names, and marks those that unseen code can reach.
void pin_bindings(Unit& unit);
/// Pins the bindings whose spelling can show, as the `name` of a function or in the message of an error.
void pin_observed_spellings(Unit& unit);
/// Finds the variables that only ever hold plain values: numbers, strings, booleans, `null` and `undefined`.
/// Operators neither run code nor throw on those, as they can on objects, symbols and big integers.
void infer_values(Unit& unit);
void find_blocks(Unit& unit);
std::shared_ptr<const Outline> make_outline(const Unit& unit);
std::shared_ptr<const Speller> make_speller(const Unit& unit);

/// What a node may do by itself, besides evaluating its parts and storing into a variable that it names.
Effect own_effect(const Unit& unit, Node node);
/// The order of a function's overloads, or of its rival declarations, matters.
bool is_one_of_several(const Unit& unit, Node function);
/// Whether code outside the function that declares a variable may use it.
bool is_captured(const Unit& unit, BindingId id);
/// An engine quotes the expression that it fails to call, construct, iterate or destructure.
bool may_be_quoted(Node mention);

inline void add_names(Words& set, std::string_view text) {
  for (const std::string_view name : names_in(text)) set.insert(name);
}

}  // namespace metamorphic::javascript
