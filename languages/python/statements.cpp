// Maps the statements of Python onto the kit's walk, for `reorder`.

#include <algorithm>

#include "languages/common/block_finder.hpp"
#include "languages/python/typing.hpp"

namespace metamorphic::python {
namespace {

Node callee_of(Node statement) {
  return statement.is("expression_statement"_k) ? statement.first_child().child("function"_f) : Node();
}

/// Analyzers may take the code after it for dead, though `transaction.abort()` returns.
bool looks_like_exit(Node statement) {
  static const WordSet exits("exit quit _exit abort");
  return exits.contains(last_name_in(callee_of(statement)));
}

bool never_returns(Node statement) {
  if (statement.is("assert_statement"_k))
    return statement.first_child().text() == "False" || statement.first_child().text() == "0";
  const std::string_view callee = callee_of(statement).text();
  return callee == "sys.exit" || callee == "os._exit" || callee == "os.abort";
}

bool is_always_true(Node condition) {
  return condition.is("true"_k) ||
         (condition.is("integer"_k) && condition.text().find_first_of("123456789") != std::string_view::npos);
}

/// The name of an attribute, or a piece of a string. The node around it answers for it.
bool is_mere_spelling(Node node) {
  return node.field() == "attribute"_f || node.parent().is("string"_k, "string_content"_k);
}

class PythonBlocks final : public BlockFinder {
 public:
  PythonBlocks(Unit& unit, Typing& typing, const DropOrder& drops)
      : BlockFinder(unit), unit_(unit), typing_(typing), drops_(drops) {
    for (const Mention& mention : unit.mentions) {
      if (mention.handler() || mention.role == Mention::Role::deletes) deleted_.insert(mention.binding);
    }
  }

  /// The body of a function, or the module.
  void find_in_body(Node body, ScopeId scope) {
    scope_ = scope;
    walk_function([&] {
      for (const BindingId id : unit_.names.scope(scope).bindings) {
        if (unit_.names.binding(id).kind != BindingKind::parameter) flow().unassigned.insert(id);
      }
      walk_block(body);
    });
  }

 private:
  Effect own_effect(Node node) override { return typing_.own_effect(node); }

  void visit(Node node) override {
    switch (node.kind()) {
      case "block"_k:
        return walk_block(node);
      case "pass_statement"_k:
      case "else_clause"_k:
      case "finally_clause"_k:
        return walk_children(node);
      case "expression_statement"_k:
        for (const Node part : node.children()) evaluate_or_assign(part);
        break;
      case "assert_statement"_k:
        evaluate(node);
        break;
      case "if_statement"_k:
        return visit_if(node);
      case "for_statement"_k:
      case "while_statement"_k:
        return visit_loop(node);
      case "try_statement"_k:
        return walk_try(node, {"except_clause"_k, "finally_clause"_k, "else_clause"_k});
      case "except_clause"_k:
        return visit_handler(node);
      case "with_statement"_k:
        return visit_with(node);
      case "match_statement"_k:
        return visit_match(node);
      case "function_definition"_k:
      case "class_definition"_k:
      case "decorated_definition"_k:
        // What the body names counts as read, since analyzers follow closures from where they are made.
        own_effect(node) == Effect::none ? read_names(node) : evaluate(node);
        return store(definition_in(node).child("name"_f));
      case "return_statement"_k:
      case "raise_statement"_k:
        for (const Node part : node.children()) evaluate(part);
        return leave();
      case "break_statement"_k:
        return jump_out();
      case "continue_statement"_k:
        return jump_to_next_round();
      case "import_statement"_k:
      case "import_from_statement"_k:
        for (const Node part : node.descendants()) {
          if (unit_.binding_of(part)) store(part);
        }
        return;
      case "global_statement"_k:
      case "nonlocal_statement"_k:
      case "future_import_statement"_k:
        effects().positional = true;
        return;
      default:
        may_rebind_all(node);
    }
    if (never_returns(node)) halt();
  }

  void visit_if(Node node) {
    Ways ways;
    const auto add_branch = [&](Node clause) {
      test(clause.child("condition"_f));
      walk_way(ways, clause.child("consequence"_f));
    };
    add_branch(node);
    for (const Node clause : node.children_of_kind("elif_clause"_k)) add_branch(clause);
    walk_way(ways, node.child_of_kind("else_clause"_k));
    join(ways);
  }

  void visit_loop(Node node) {
    const Node condition = node.child("condition"_f);
    condition ? test(condition) : evaluate(node.child("right"_f));
    effects().leaves |= has_child(node, "async"_k);
    const auto walk_round = [&] {
      const Temporarily repeated(in_loop_, true);
      if (!condition) store(node.child("left"_f));
      walk(node.child("body"_f));
    };
    walk_rounds(is_always_true(condition) ? LoopEnd::never : LoopEnd::assumed, walk_round,
                node.child("alternative"_f));
  }

  void visit_handler(Node clause) {
    const auto walk_parts = [&] {
      for (const Node part : clause.children()) part.is("block"_k) ? walk(part) : bind_with_as(part);
    };
    if (!has_child(clause, "*"_k)) return walk_parts();
    // When an `except*` block fails, the later ones still run.
    const auto handled = handled_by(clause.parent());
    walk_parts();
  }

  void visit_with(Node node) {
    effects().leaves |= has_child(node, "async"_k);
    for (const Node item : node.first_child().children()) bind_with_as(item.first_child());
    // The manager may swallow an exception, and the function then goes on.
    const auto handled = handled_by(node);
    walk_maybe(node.child("body"_f));
  }

  void visit_match(Node node) {
    for (const Node subject : node.children("subject"_f)) evaluate(subject);
    for (const Node clause : node.child("body"_f).children()) {
      for (const Node part : clause.children()) part.is("block"_k) ? walk_maybe(part) : may_rebind_all(part);
    }
  }

  /// The head of a `with` item or of an `except`.
  void bind_with_as(Node node) {
    if (!node.is("as_pattern"_k)) return may_rebind_all(node);
    evaluate(node.first_child());
    store(node.child("alias"_f));
  }

  void evaluate_or_assign(Node node) {
    if (!node.is("assignment"_k, "augmented_assignment"_k)) return evaluate(node);
    const Node target = node.child("left"_f);
    const Node value = node.child("right"_f);
    add(own_effect(node));
    if (node.is("augmented_assignment"_k)) evaluate(target);
    // Outside a function, an annotation is evaluated and stored.
    if (node.child("type"_f) && scope_ == NameTable::file) may_rebind_all(node.child("type"_f));
    if (!value) {
      const auto id = unit_.binding_of(target);
      return id ? write(*id) : may_rebind_all(target);
    }
    evaluate_or_assign(value);
    store(target);
  }

  void add(Effect effect) { effects().opaque |= effect >= Effect::faults; }

  /// An expression holds no block, and assigns nothing for certain, so the order of its parts does not
  /// matter.
  void evaluate(Node expression) {
    read_names(expression);
    for (const Node part : expression.descendants()) {
      if (!effects().opaque && !is_mere_spelling(part)) add(own_effect(part));
      effects().leaves |=
          part.is("yield"_k, "await"_k) || (part.is("for_in_clause"_k) && has_child(part, "async"_k));
      const auto target =
          part.is("named_expression"_k) ? unit_.binding_of(part.child("name"_f)) : std::nullopt;
      if (target) write(*target);
    }
  }

  void test(Node condition) {
    evaluate(condition);
    add(typing_.effect_of_testing(condition));
  }

  void store(Node target) {
    if (const auto id = unit_.binding_of(target)) {
      // A store drops the old value, whose finalizer may do anything.
      const bool is_own = unit_.names.binding(*id).scope == scope_;
      effects().opaque |= may_hold_object(*id) &&
                          (in_loop_ || !is_own || typing_.may_hold_object_at(*id, target.span().begin));
      return assign(*id);
    }
    effects().opaque = true;
    if (target.is("attribute"_k, "subscript"_k)) return evaluate(target);
    for (const Node part : target.children()) store(part);
  }

  /// For code that the model does not follow. Unlike `assume_anything`, it counts functions and imports too.
  void may_rebind_all(Node node) {
    effects().opaque = true;
    evaluate(node);
    for (const Use& use : unit_.names.uses_in(node.span())) write(use.binding);
  }

  void read_names(Node node) {
    for (const Use& use : unit_.names.uses_in(node.span())) {
      const Binding& binding = unit_.names.binding(use.binding);
      if (binding.scope == NameTable::outside) continue;
      effects().reads.push_back(use.binding);
      const bool stays = !deleted_.contains(use.binding);
      const bool is_assigned = stays && binding.scope == scope_ && !flow().unassigned.contains(use.binding);
      if (is_assigned && use.scope == scope_) unit_.safe_reads.insert(use.span.begin);
      // The message of a NameError names the variable. Comprehensions and lambdas assign their own before
      // use.
      const bool is_inner = binding.scope != scope_ && unit_.names.encloses(scope_, binding.scope);
      const bool is_argument = stays && binding.kind == BindingKind::parameter;
      if (unit_.prints_name_errors && !is_inner && !is_argument && !is_assigned)
        unit_.names.pin(use.binding, guards::spelling_observed);
    }
  }

  [[nodiscard]] bool may_hold_object(BindingId id) const { return typing_.of(id) == Value::anything; }

  void finish_statement(Statement& statement) override {
    Effects& own = statement.effects;
    // A variable belongs to its whole function, wherever it is bound.
    statement.declares.clear();
    // Variables are dropped in the order in which the function first names them.
    if (unit_.has_finalizers) {
      const auto holds_object = [&](BindingId id) { return may_hold_object(id); };
      own.opaque |=
          std::ranges::any_of(own.reads, holds_object) || std::ranges::any_of(own.writes, holds_object);
    } else if (const auto next = drops_.next_after(scope_, statement.span)) {
      // For the objects of a library it is enough that each turn stays above the next.
      own.writes.push_back(*next);
    }
    own.positional |= is_bare_string(statement.node) || typing_.stores().is_overloaded(statement.node);
    own.leaves |= !flow().reachable || looks_like_exit(statement.node);
  }

  void finish_block(Block& block) override {
    if (unit_.reflected[scope_]) block.pin = &guards::reflection;
    if (block.statements.front().node.parent().has_error()) block.pin = &guards::not_understood;
  }

  Unit& unit_;
  Typing& typing_;
  const DropOrder& drops_;
  /// `del` and the end of an `except ... as` block unbind a name.
  BindingSet deleted_;
  ScopeId scope_ = NameTable::file;
  bool in_loop_ = false;
};

}  // namespace

void find_blocks(Unit& unit, Typing& typing, const DropOrder& drops) {
  PythonBlocks finder(unit, typing, drops);
  for (const Callable& callable : unit.callables) {
    if (callable.node.is("function_definition"_k))
      finder.find_in_body(callable.node.child("body"_f), callable.scope);
  }
  finder.find_in_body(unit.tree.root(), NameTable::file);
}

}  // namespace metamorphic::python
