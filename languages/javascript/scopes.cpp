#include "languages/javascript/scopes.hpp"

#include <algorithm>
#include <unordered_map>

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

struct Problem {
  std::string_view code;
  Offset at = 0;
};

std::string name_of(Node function) {
  // A parent in which it fills no field is a list. That gives it no name, and is slow to search.
  const Node owner = function.field() != Symbol::none ? function.parent() : Node();
  for (const Node name : {function.child("name"_f), owner.child("name"_f), owner.child("key"_f)}) {
    if (name && name.span().begin < function.child("body"_f).span().begin) return std::string(name.text());
  }
  return "(anonymous)";
}

/// Whether it goes on where a line break ends it. The grammar can miss one that lies in a comment.
bool spans_forbidden_break(const Tree& tree, Node node) {
  const auto has_break = [&](Offset begin, Offset end) {
    return begin < end && Span{begin, end}.of(tree.text()).find('\n') != std::string_view::npos;
  };
  if (const Node word = is_function(node) ? node.child_of_kind("async"_k) : Node()) {
    const std::size_t next = tree.text().find_first_not_of(" \t", word.span().end);
    const auto comment = std::ranges::lower_bound(tree.comments(), word.span().end, {}, &Span::begin);
    return comment != tree.comments().end() && comment->begin == next &&
           has_break(comment->begin, comment->end);
  }
  if (node.is("update_expression"_k, "non_null_expression"_k))
    return has_break(node.first_child().span().end, node.span().end);
  return node.is("yield_expression"_k, "return_statement"_k, "break_statement"_k, "continue_statement"_k) &&
         node.first_child() && !node.child_of_kind("*"_k) &&
         has_break(node.span().begin, node.first_child().span().begin);
}

/// Whether the grammar chose a reading that the language does not.
bool is_misread(const Tree& tree, Node node) {
  const Node owner = node.parent();
  switch (node.kind()) {
    case "identifier"_k:  // `let` at the end of a line is taken for a whole statement.
      return owner.is("expression_statement"_k) && node.text() == "let";
    case "assignment_expression"_k:  // TypeScript's grammar has no `using` declaration.
      return static_cast<bool>(node.child_of_kind("using"_k));
    case "arrow_function"_k:  // It cannot be an operand, so the next line starts a statement.
      return owner.is("call_expression"_k, "subscript_expression"_k, "binary_expression"_k) &&
             owner.first_child() == node;
    case "yield_expression"_k:  // Nor can this, and parentheses would make the error go away.
      return owner.is("binary_expression"_k, "unary_expression"_k) || node.field() == "condition"_f;
    case "binary_expression"_k:  // `<!--` starts a comment.
      return std::string_view(tree.text()).substr(node.child("operator"_f).span().begin).starts_with("<!--");
    case "non_null_expression"_k:  // `a + b!++` is taken for `(a + b)!++`.
      return takes_too_much(node) && access_of(node) != Access::read;
    case "type_arguments"_k: {  // `f(a < b, c > -1)` holds two comparisons.
      const std::size_t next = tree.text().find_first_not_of(" \t\r\n", node.span().end);
      return owner.is("instantiation_expression"_k, "new_expression"_k) && next != std::string::npos &&
             std::string_view("+-<>[!/").find(tree.text()[next]) != std::string_view::npos;
    }
    default:
      return false;
  }
}

std::string_view problem_with(const Tree& tree, Node node) {
  if (is_misread(tree, node) || spans_forbidden_break(tree, node)) return "unknown-construct";
  const bool is_name =
      node.is("identifier"_k, "type_identifier"_k, "statement_identifier"_k) || is_shorthand(node);
  return is_name && node.text().find('\\') != std::string_view::npos ? "escaped-name" : "";
}

std::optional<ScopeKind> scope_opened_by(Node node) {
  if (is_function(node) || is_namespace(node) || node.is("class_static_block"_k)) return ScopeKind::function;
  if (is_class(node) || node.is("enum_body"_k)) return ScopeKind::type;
  if (node.is("statement_block"_k)) {
    const Node owner = node.parent();
    if (owner.is("ambient_declaration"_k)) return ScopeKind::function;
    // A body may not redeclare the parameters of its head, so the two are one scope.
    if (owner.is("catch_clause"_k) || scope_opened_by(owner) == ScopeKind::function) return std::nullopt;
    return ScopeKind::block;
  }
  const bool opens = is_signature(node) || node.is("for_statement"_k, "for_in_statement"_k, "switch_body"_k,
                                                   "catch_clause"_k, "labeled_statement"_k);
  return opens ? std::optional(ScopeKind::block) : std::nullopt;
}

/// Whether a node is written inside its parent, but belongs to the scope around that.
bool stands_outside(Node node) {
  const Node owner = node.parent();
  if (node.is("decorator"_k)) return true;
  return node.field() == "name"_f &&
         (is_function_declaration(owner) || is_namespace(owner) ||
          (is_signature(owner) && !owner.is("index_signature"_k)) ||
          owner.is("method_definition"_k, "class_declaration"_k, "abstract_class_declaration"_k));
}

void find_mode(Program& program) {
  program.is_module = program.file_name.ends_with(".mjs") || program.file_name.ends_with(".mts");
  bool in_prologue = true;
  for (const Node statement : program.tree.root().children()) {
    if (statement.is("hash_bang_line"_k)) continue;
    program.is_module |= statement.is("import_statement"_k, "export_statement"_k);
    const Node first = statement.first_child();
    in_prologue &= statement.is("expression_statement"_k) && first.is("string"_k);
    program.is_strict |= in_prologue && first.text().substr(1, first.text().size() - 2) == "use strict";
  }
  program.is_strict |= program.is_module;
}

class ScopeFinder {
 public:
  explicit ScopeFinder(Program& program) : program_(program) {}

  void run() {
    const Node root = program_.tree.root();
    for (const Node node : root.descendants()) {
      const std::string_view code = problem_with(program_.tree, node);
      for (Node outer = node; outer && !code.empty(); outer = outer.parent()) {
        if (!problems_.try_emplace(outer.index(), Problem{code, node.span().begin}).second) break;
      }
    }
    program_.scopes = {{}, {.owner = root, .untrusted = root.has_error() || !problems_.empty()}};
    visit(root, NameTable::file, {});
  }

 private:
  /// `error` is the unparsed text around the node, if there is any.
  void visit(Node node, ScopeId scope, Node error) {
    program_.scope_by_node[node.index()] = scope;
    if (node.is("ERROR"_k)) error = node;
    ScopeId inner = scope;
    const Node own_name =
        node.is("function_expression"_k, "generator_function"_k) ? node.child("name"_f) : Node();
    if (own_name) inner = open(ScopeKind::block, node, inner);
    const ScopeId name_scope = inner;
    if (const auto kind = scope_opened_by(node)) inner = open(*kind, node, inner);
    if (is_function(node)) add_function(node, inner, error);
    for (const Node child : node.children()) {
      visit(child, child == own_name || stands_outside(child) ? name_scope : inner, error);
    }
  }

  ScopeId open(ScopeKind kind, Node owner, ScopeId parent) {
    const ScopeId id = program_.names.add_scope(kind, parent, owner.span());
    const ScopeFacts around = program_.scopes[parent];
    program_.scopes.push_back({.owner = owner,
                               .frame = kind == ScopeKind::block ? around.frame : id,
                               .untrusted = around.untrusted});
    return id;
  }

  void add_function(Node node, ScopeId scope, Node error) {
    Problem problem;
    if (error || node.has_error()) {
      problem = {"syntax-error", error ? error.span().begin : first_error_in(node)};
    } else if (const auto found = problems_.find(node.index()); found != problems_.end()) {
      problem = found->second;
    }
    program_.scopes[scope].untrusted = !problem.code.empty();
    program_.functions.push_back({name_of(node), node.span(), problem.code, problem.at});
  }

  Program& program_;
  /// The first problem in each node that holds one.
  std::unordered_map<std::uint32_t, Problem> problems_;
};

}  // namespace

void find_scopes(Program& program) {
  find_mode(program);
  ScopeFinder(program).run();
}

}  // namespace metamorphic::javascript
