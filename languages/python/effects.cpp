#include "languages/python/effects.hpp"

#include <algorithm>
#include <utility>

#include "languages/python/frame.hpp"
#include "languages/python/lifetimes.hpp"
#include "languages/python/values.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

Node callee_of(Node statement) {
  return statement.is("expression_statement"_k) ? statement.first_child().child("function"_f) : Node();
}

/// Analyzers may take the code after it for dead, though `transaction.abort()` returns.
bool looks_like_exit(Node statement) {
  static const WordSet exits("exit quit _exit abort");
  const Node callee = callee_of(statement);
  return exits.contains((callee.is("attribute"_k) ? callee.child("attribute"_f) : callee).text());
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

class BodyWalker {
 public:
  BodyWalker(Module& module, const Values& values, const DropOrder& drops, Frame frame,
             std::vector<Block>& blocks)
      : module_(module), values_(values), drops_(drops), frame_(std::move(frame)), blocks_(blocks) {}

  Effects walk_block(Node node) {
    Block block{.pin = module_.reflected[frame_.scope()] ? &guards::reflection : nullptr};
    if (node.has_error()) block.pin = &guards::not_understood;
    Effects total;
    for (const Node child : node.children()) {
      Statement statement{.node = child, .span = child.code_span(), .effects = walk(child)};
      Effects& effects = statement.effects;
      effects.compact();
      statement.observed = in_handled_ && !effects.writes.empty();
      // Variables are dropped in the order in which the function first names them.
      effects.opaque |=
          module_.has_finalizers && (holds_object(effects.reads) || holds_object(effects.writes));
      total.add(effects);
      // For the objects of a library it is enough that each turn stays above the next.
      const auto next =
          module_.has_finalizers ? std::nullopt : drops_.next_after(frame_.scope(), statement.span);
      if (next) effects.writes.push_back(*next);
      effects.positional |= is_bare_string(child) || values_.stores().is_overloaded(child);
      effects.leaves |= !frame_.flow.reachable || looks_like_exit(child);
      block.statements.push_back(std::move(statement));
    }
    if (!block.statements.empty()) blocks_.push_back(std::move(block));
    return total;
  }

 private:
  [[nodiscard]] bool holds_object(const std::vector<BindingId>& ids) const {
    return std::ranges::any_of(ids, [&](BindingId id) { return values_.of(id) == Value::anything; });
  }

  Effects walk(Node node) {
    Effects effects;
    switch (node.kind()) {
      case Symbol::none:
      case "pass_statement"_k:
        break;
      case "block"_k:
        return walk_block(node);
      case "else_clause"_k:
      case "finally_clause"_k:
        return walk_block(node.first_child());
      case "expression_statement"_k:
        for (const Node part : node.children()) walk_expression(part, effects);
        break;
      case "if_statement"_k:
        return walk_if(node);
      case "for_statement"_k:
      case "while_statement"_k:
        return walk_loop(node);
      case "try_statement"_k:
        return walk_try(node);
      case "with_statement"_k:
        return walk_with(node);
      case "match_statement"_k:
        return walk_match(node);
      case "function_definition"_k:
      case "class_definition"_k:
      case "decorated_definition"_k:
        return walk_definition(node);
      case "return_statement"_k:
      case "raise_statement"_k:
      case "break_statement"_k:
      case "continue_statement"_k:
        return walk_jump(node);
      case "import_statement"_k:
      case "import_from_statement"_k:
        effects.opaque = true;
        for (const Node part : node.descendants()) {
          if (module_.binding_of(part)) frame_.store(part, effects);
        }
        break;
      case "global_statement"_k:
      case "nonlocal_statement"_k:
      case "future_import_statement"_k:
        effects.positional = true;
        break;
      case "assert_statement"_k:
        frame_.evaluate(node, effects);
        break;
      default:
        frame_.assume_anything(node, effects);
    }
    if (never_returns(node)) frame_.flow = Flow::unreachable();
    return effects;
  }

  void walk_expression(Node node, Effects& effects) {
    if (!node.is("assignment"_k, "augmented_assignment"_k)) return frame_.evaluate(node, effects);
    const Node target = node.child("left"_f);
    const Node value = node.child("right"_f);
    if (node.is("augmented_assignment"_k)) {
      frame_.evaluate(target, effects);
      effects.opaque |= values_.of(node) == Value::anything;
    }
    // Outside a function, an annotation is evaluated and stored.
    if (node.child("type"_f) && frame_.scope() == NameTable::file)
      frame_.assume_anything(node.child("type"_f), effects);
    if (!value) {
      const auto id = module_.binding_of(target);
      return id ? effects.writes.push_back(*id) : frame_.assume_anything(target, effects);
    }
    walk_expression(value, effects);
    frame_.store(target, effects);
  }

  Effects walk_if(Node node) {
    Effects effects;
    Flow after = Flow::unreachable();
    const auto walk_branch = [&](Node clause) {
      frame_.test(clause.child("condition"_f), effects);
      const Flow skipped = frame_.flow;
      effects.add(walk(clause.child("consequence"_f)));
      after.join(std::exchange(frame_.flow, skipped));
    };
    walk_branch(node);
    for (const Node clause : node.children()) {
      if (clause.is("elif_clause"_k)) walk_branch(clause);
      if (clause.is("else_clause"_k)) effects.add(walk(clause));
    }
    frame_.flow.join(after);
    return effects;
  }

  Effects walk_loop(Node node) {
    Effects effects;
    const Node condition = node.child("condition"_f);
    const Node iterable = node.child("right"_f);
    condition ? frame_.test(condition, effects) : frame_.evaluate(iterable, effects);
    // A loop is assumed to end, unless it is written not to.
    effects.opaque |= condition ? is_always_true(condition) : !values_.is_range_of_integers(iterable);
    effects.leaves |= static_cast<bool>(node.child_of_kind("async"_k));

    const Flow entry = frame_.flow;
    const Flow outer_break = std::exchange(at_break_, Flow::unreachable());
    const bool outer_loop = std::exchange(frame_.in_loop, true);
    if (iterable) frame_.store(node.child("left"_f), effects);
    effects.add(walk(node.child("body"_f)));
    effects.breaks = effects.continues = false;
    frame_.in_loop = outer_loop;

    // A `break` in the `else` belongs to the loop around.
    const Flow broken = std::exchange(at_break_, outer_break);
    frame_.flow = is_always_true(condition) ? Flow::unreachable() : entry;
    effects.add(walk(node.child("alternative"_f)));
    frame_.flow.join(broken);
    return effects;
  }

  Effects walk_try(Node node) {
    const Flow entry = frame_.flow;
    const Node finally = node.child_of_kind("finally_clause"_k);
    const bool outer_handled = std::exchange(in_handled_, true);
    Effects effects = walk(node.child("body"_f));
    in_handled_ = outer_handled || finally;
    const Flow completed = frame_.flow;

    Flow after = Flow::unreachable();
    for (const Node clause : node.children()) {
      if (!clause.is("except_clause"_k)) continue;
      frame_.flow = entry;
      // When an `except*` block fails, the later ones still run.
      in_handled_ |= static_cast<bool>(clause.child_of_kind("*"_k));
      for (const Node part : clause.children()) {
        part.is("block"_k) ? effects.add(walk(part)) : bind_with_as(part, effects);
      }
      after.join(frame_.flow);
    }
    frame_.flow = completed;
    effects.add(walk(node.child_of_kind("else_clause"_k)));
    after.join(frame_.flow);

    in_handled_ = outer_handled;
    frame_.flow = entry;
    effects.add(walk(finally));
    frame_.flow = frame_.flow.reachable ? after : Flow::unreachable();
    return effects;
  }

  /// The head of a `with` item or of an `except`.
  void bind_with_as(Node node, Effects& effects) {
    if (!node.is("as_pattern"_k)) return frame_.assume_anything(node, effects);
    frame_.evaluate(node.first_child(), effects);
    frame_.store(node.child("alias"_f), effects);
  }

  Effects walk_with(Node node) {
    Effects effects{.opaque = true, .leaves = static_cast<bool>(node.child_of_kind("async"_k))};
    for (const Node item : node.first_child().children()) bind_with_as(item.first_child(), effects);
    // The manager may swallow an exception, and the function then goes on.
    const Flow entry = frame_.flow;
    const bool outer_handled = std::exchange(in_handled_, true);
    effects.add(walk(node.child("body"_f)));
    in_handled_ = outer_handled;
    frame_.flow.join(entry);
    return effects;
  }

  Effects walk_match(Node node) {
    Effects effects{.opaque = true};
    const Flow entry = frame_.flow;
    for (const Node subject : node.children()) {
      if (subject.field() == "subject"_f) frame_.evaluate(subject, effects);
    }
    for (const Node clause : node.child("body"_f).children()) {
      for (const Node part : clause.children()) {
        part.is("block"_k) ? effects.add(walk(part)) : frame_.assume_anything(part, effects);
      }
      frame_.flow = entry;
    }
    return effects;
  }

  /// What the body names counts as read, since analyzers follow closures from where they are made.
  Effects walk_definition(Node node) {
    Effects named;
    frame_.evaluate(node, named);
    const Node definition = node.is("decorated_definition"_k) ? node.child("definition"_f) : node;
    const Node parameters = definition.child("parameters"_f);
    const bool is_plain = node.is("function_definition"_k) && !node.has_error() &&
                          !node.child("return_type"_f) && !node.child("type_parameters"_f) &&
                          std::ranges::none_of(parameters.children().to_vector(), [](Node parameter) {
                            return parameter.child("type"_f) || parameter.child("value"_f);
                          });
    Effects effects = is_plain ? Effects{.reads = std::move(named.reads)} : std::move(named);
    frame_.store(definition.child("name"_f), effects);
    return effects;
  }

  Effects walk_jump(Node node) {
    Effects effects{.breaks = node.is("break_statement"_k), .continues = node.is("continue_statement"_k)};
    effects.leaves = !effects.jumps();
    for (const Node part : node.children()) frame_.evaluate(part, effects);
    if (effects.breaks) at_break_.join(frame_.flow);
    frame_.flow = Flow::unreachable();
    return effects;
  }

  Module& module_;
  const Values& values_;
  const DropOrder& drops_;
  Frame frame_;
  std::vector<Block>& blocks_;
  Flow at_break_;
  /// Whether the function goes on after an exception here.
  bool in_handled_ = false;
};

/// `del` and the end of an `except ... as` block unbind a name.
std::vector<bool> deleted_bindings(const Module& module) {
  std::vector<bool> deleted(module.names.bindings().size());
  for (const Mention& mention : module.mentions) {
    const bool is_caught = mention.role == Mention::Role::binds && is_name_of_exception(mention.node);
    if (is_caught || mention.role == Mention::Role::deletes) deleted[mention.binding] = true;
  }
  return deleted;
}

}  // namespace

bool is_bare_string(Node statement) {
  Node expression = statement.is("expression_statement"_k) ? statement.first_child() : Node();
  while (expression.is("parenthesized_expression"_k)) expression = expression.first_child();
  return expression.is("string"_k, "concatenated_string"_k);
}

/// The grammar hangs the `as` of `except A if c else B as e` on `B`.
bool is_name_of_exception(Node name) {
  Node outer = name.parent();
  if (outer.is("as_pattern_target"_k)) outer = outer.parent();
  while (outer.is("as_pattern"_k, "conditional_expression"_k, "boolean_operator"_k)) outer = outer.parent();
  return outer.is("except_clause"_k);
}

std::vector<Block> find_blocks(Module& module, const Values& values) {
  const std::vector<bool> deleted = deleted_bindings(module);
  const DropOrder drops(module, values);
  std::vector<Block> blocks;
  const auto walk_body = [&](Node body, ScopeId scope) {
    BodyWalker(module, values, drops, Frame(module, values, deleted, scope), blocks).walk_block(body);
  };
  for (const Callable& callable : module.callables) {
    if (callable.node.is("function_definition"_k)) walk_body(callable.node.child("body"_f), callable.scope);
  }
  walk_body(module.tree.root(), NameTable::file);
  return blocks;
}

}  // namespace metamorphic::python
