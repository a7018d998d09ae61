#include <algorithm>
#include <utility>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/disguise.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macros.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

/// Where a declaration stands.
struct Surrounding {
  bool in_class = false;
  bool in_unnamed_namespace = false;
  bool in_linkage = false;
};

/// The parameters of a definition. Those of a conversion lie deep in its name.
Node parameters_of(const Declarator& declarator) {
  if (declarator.parameters) return declarator.parameters;
  const Node node = c::last_part_of(declarator.core);
  if (!node.is("operator_cast"_k)) return {};
  for (const Node part : node.child("declarator"_f).descendants()) {
    if (part.is("parameter_list"_k)) return part;
  }
  return {};
}

class FileDeclarer {
 public:
  explicit FileDeclarer(Unit& unit)
      : unit_(unit),
        may_lack_scopes_(unit.tree.root().has_error() ||
                         std::ranges::any_of(unit.code, [&](const Token& token) {
                           return has_stand_in(unit.disguise, token);
                         })) {}

  void run() {
    walk(unit_.tree.root(), {});
    for (const BindingId id : unit_.names.scope(NameTable::file).bindings) {
      if (!defined_.contains(id)) unit_.names.pin(id, guards::outward_name);
    }
    // A body may use the members that are declared after it.
    for (const auto& [definition, head] : understood_) declare_locals(unit_, definition, head);
  }

 private:
  void walk(Node node, Surrounding around) {
    switch (node.kind()) {
      case "function_definition"_k:
        declare_all(node, around);
        return define(node);
      case "compound_statement"_k:
        // A function that did not parse as one must still show in the report.
        if (!node.parent().is("lambda_expression"_k))
          unit_.add_function("(unparsed code)", node.span(), {"syntax-error", node.span().begin});
        return;
      case "declaration"_k:
      case "field_declaration"_k:
        declare_all(node, around);
        break;
      case "namespace_definition"_k:
        around.in_unnamed_namespace |= !node.child("name"_f);
        break;
      case "linkage_specification"_k:
        around.in_linkage = true;
        break;
      case "class_specifier"_k:
      case "struct_specifier"_k:
      case "union_specifier"_k:
      case "enum_specifier"_k:
      case "alias_declaration"_k:
        declare_name(node.child("name"_f), BindingKind::type);
        around.in_class = true;
        break;
      case "type_definition"_k:
        for (const Node child : node.children("declarator"_f))
          declare_name(read_declarator(child).core, BindingKind::type);
        break;
      case "enumerator"_k:
        declare_name(node.child("name"_f), BindingKind::constant);
        break;
      default:
        break;
    }
    for (const Node child : node.children()) walk(child, around);
  }

  void declare_all(Node declaration, Surrounding around) {
    if (!declaration.child("type"_f)) return;
    const bool is_static = unit_.says(specifiers_of(declaration), "static");
    for (const Node child : declaration.children("declarator"_f)) {
      const Declarator declarator = read_declarator(child);
      const Tokens name = unit_.tokens(declarator.core.span());
      if (name.size() != 1) continue;
      unit_.values.insert(name[0].text);
      if (around.in_class) {
        unit_.members.push_back(name[0].text);
        continue;
      }
      const auto id = declare_name(declarator.core,
                                   declarator.parameters ? BindingKind::function : BindingKind::variable);
      if (!id) continue;
      if (declaration.is("function_definition"_k)) defined_.insert(*id);
      if (around.in_linkage || may_lack_scopes_ ||
          (!is_static && !around.in_unnamed_namespace && !unit_.closed_world))
        unit_.names.pin(*id, guards::outward_name);
    }
  }

  std::optional<BindingId> declare_name(Node name, BindingKind kind) {
    const Tokens tokens = unit_.tokens(name.span());
    if (!name.is("identifier"_k, "type_identifier"_k) || tokens.size() != 1 || !tokens[0].is_word() ||
        keywords().contains(name.text()) || unit_.macros.defines(name.text()))
      return std::nullopt;
    const BindingId id =
        unit_.names.declare({.name = std::string(name.text()),
                             .kind = kind,
                             .scope = NameTable::file,
                             .type = kind == BindingKind::function ? ValueType::function : ValueType::unknown,
                             .shared = true});
    if (kind != BindingKind::function) unit_.names.pin(id, guards::outward_name);
    unit_.roles[unit_.index_of(name)] = {Role::Kind::declaration, id};
    return id;
  }

  void define(Node node) {
    if (!is_function_with_code(node)) return;
    const Declarator declarator = read_declarator(node.child("declarator"_f));
    const bool is_macro = unit_.macros.defines(declarator.core.text());
    const Node head = is_macro ? node.child("declarator"_f) : parameters_of(declarator);
    const std::string_view name = is_macro ? head.text() : declarator.core.text();
    Problem first = syntax_problem_in(node);
    const auto refuse = [&](std::string_view problem, Offset at) {
      if (!first) first = {problem, at};
    };
    if (!head || declarator.has_parentheses || keywords().contains(name))
      refuse("unsupported-syntax", node.span().begin);
    if (is_macro && !introduces_function(declarator.core.text(), unit_.macros))
      refuse("macro-syntax", node.span().begin);
    for (const Node part : node.descendants()) refuse(problem_with(part), part.span().begin);
    const Tokens tokens = unit_.tokens(node.span());
    for (std::size_t index = 0; index < tokens.size(); ++index)
      refuse(problem_at_start(tokens.subspan(index)), tokens[index].begin);
    const Tokens rest = Tokens(unit_.code).subspan(unit_.index_of(node) + tokens.size());
    if (!rest.empty() && starts_handler(rest)) refuse("macro-syntax", rest[0].begin);
    if (may_start_in_macro(node)) refuse("macro-syntax", node.span().begin);
    if (may_have_left_its_class(node)) refuse("macro-syntax", node.span().begin);
    if (!first) understood_.emplace_back(node, head);
    unit_.add_function(
        name.empty() ? "(unparsed code)" : std::string(name.substr(0, name.find_first_of("\r\n"))),
        node.span(), first);
  }

  /// The grammar may end a declaration after a macro that it cannot read, and so cut off a `constexpr`.
  bool may_start_in_macro(Node definition) {
    const Node whole = definition.parent().is("friend_declaration"_k) ? definition.parent() : definition;
    const Tokens above = unit_.tokens({std::min(scanned_until_, whole.span().begin), whole.span().begin});
    bool is_open = false;
    for (std::size_t index = 0; index < above.size(); ++index) {
      if (unit_.disguise[above[index].begin] == ' ') continue;
      const c::MacroTraits* macro = unit_.macros.traits(above[index].text);
      if (macro != nullptr) index = c::end_of_call(above, index, *macro);
      is_open = macro != nullptr && !has_stand_in(unit_.disguise, above[index]) &&
                std::ranges::any_of(macro->pieces, [](std::string_view word) {
                  return is_any_of(word, {"constexpr", "consteval"});
                });
    }
    return is_open;
  }

  /// Whether a macro between the members above may have closed the class. Definitions come in order.
  bool may_have_left_its_class(Node definition) {
    for (const Token& token :
         unit_.tokens({std::exchange(scanned_until_, definition.span().end), definition.span().begin})) {
      const c::MacroTraits* macro = unit_.macros.traits(token.text);
      if (macro != nullptr && macro->breaks_syntax) last_unbalanced_ = token.begin;
    }
    const Node outer = enclosing(definition, "field_declaration_list"_k);
    return outer && outer.span().begin < last_unbalanced_;
  }

  /// The grammar knows no macros, so it can parse valid code without an error and still be wrong.
  [[nodiscard]] std::string_view problem_with(Node node) const {
    switch (node.kind()) {
      case "preproc_include"_k:
        return "include-inside";
      case "preproc_call"_k:
        // The grammar takes an `#endif` whose `#if` it has not seen for an unknown directive.
        return std::ranges::all_of(unit_.directives_in(node.span()),
                                   [](const c::Directive& directive) {
                                     return is_any_of(directive.name(),
                                                      {"pragma", "undef", "error", "warning"});
                                   })
                   ? ""
                   : "unsupported-syntax";
      case "identifier"_k:
      case "type_identifier"_k:
        return is_any_of(node.text(),
                         {"else", "catch", "__label__", "__real", "__real__", "__imag", "__imag__"})
                   ? "ambiguous-syntax"
                   : "";
      case "function_definition"_k:
        return is_in_block(node) ? "macro-syntax" : "";
      case "case_statement"_k:
        // In `if (a) case 1: b; c;` the grammar puts `c` under the `if`.
        return node.parent().is("compound_statement"_k, "labeled_statement"_k) ||
                       node.parent().text().starts_with('#')
                   ? ""
                   : "unsupported-syntax";
      case "seh_try_statement"_k:
      case "linkage_specification"_k:
      case "namespace_definition"_k:
        return "unsupported-syntax";
      default:
        return "";
    }
  }

  [[nodiscard]] std::string_view problem_at_start(Tokens code) const {
    // The enumerators that `using enum` brings may hide any local.
    if (code[0].text == "using" && text_at(code, 1) == "enum") return "unsupported-syntax";
    if (has_stand_in(unit_.disguise, code[0])) return "macro-syntax";
    const c::MacroTraits* macro = unit_.macros.traits(code[0]);
    if (macro == nullptr) return "";
    const auto says = [&](std::string_view word) { return std::ranges::binary_search(macro->pieces, word); };
    return macro->breaks_syntax || (says("using") && says("enum")) || (says("catch") && starts_handler(code))
               ? "macro-syntax"
               : "";
  }

  [[nodiscard]] bool starts_handler(Tokens code) const {
    return first_words(code.first(1), unit_.macros).contains("catch");
  }

  static bool is_in_block(Node node) {
    return enclosing(node, "compound_statement"_k, "field_declaration_list"_k).is("compound_statement"_k);
  }

  Unit& unit_;
  /// After an error a member may seem to stand in a namespace, and a macro may open or close one.
  bool may_lack_scopes_;
  Offset scanned_until_ = 0;
  Offset last_unbalanced_ = 0;
  std::unordered_set<BindingId> defined_;
  std::vector<std::pair<Node, Node>> understood_;
};

}  // namespace

bool is_function_with_code(Node node) {
  return node.is("function_definition"_k) && (node.child("body"_f) || node.child_of_kind("try_statement"_k));
}

void declare(Unit& unit) {
  FileDeclarer(unit).run();
}

}  // namespace metamorphic::cpp
