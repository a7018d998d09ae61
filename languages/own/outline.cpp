// The language has no operators, and its conditions are not its own, so the outline is mostly statements.

#include "languages/common/outliner.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

Phrasebook phrases_for(const NameTable& names) {
  // `true` and `false` are legal names for a variable.
  const bool has_truths = std::ranges::none_of(names.bindings(), [](const Binding& binding) {
    return binding.holds_value() && (binding.name == "true" || binding.name == "false");
  });
  return {.has_bare_declarations = false,
          .terminator = ";",
          .comment = "// $1",
          .false_ = has_truths ? "false" : "0",
          .if_head = "if ($1)",
          .while_head = "while ($1)",
          .temporary = "let $2 = $3;",
          .fillers = {{"loop", "let $1 = 0;\nwhile ($1 < 0) {\n\tlet $2 = $1;\n}"},
                      {"if", "let $1 = 0;\nif ($1 < 3) {\n\tlet $2 = $1;\n} else {\n\tlet $2 = 3;\n}"},
                      {"buffer", "let $1 = Buffer.stack(16);\nrelease $1;"}},
          .wrappers = {{Wrapper::Kind::branch, has_truths ? "if (true) {" : "if (1) {", "}"}},
          .idle_uses = {{"use", Access::read, "use $1;"},
                        {"use in a dead branch", Access::read,
                         has_truths ? "if (false) {\n\tuse $1;\n}" : "if (0) {\n\tuse $1;\n}"},
                        {"borrow", Access::lend, "borrow $1 as $2 {\n\tuse $2;\n}"},
                        {"mutable borrow", Access::lend_exclusively, "borrow_mut $1 as $2 {\n\tuse $2;\n}"}}};
}

class OwnOutliner final : public Outliner {
 public:
  explicit OwnOutliner(const Unit& unit)
      : Outliner(unit, phrases_for(unit.names)), unit_(unit), permits_(find_permits(unit)) {
    for (const Node node : unit.tree.root().descendants()) {
      if (node.is("string"_k)) keep_verbatim(node.span());
    }
  }

 private:
  void shape(Construct& construct) override {
    const Node node = construct.node;
    switch (node.kind()) {
      case "block"_k:
        construct.form = Form::block;
        return add_children(construct, Part::statement);
      case "let_statement"_k:
        return shape_declaration(construct, {}, node.children());
      case "declarator"_k:
        return shape_named_value(construct, Form::declarator, node.child("name"_f), node.child("value"_f));
      case "call_statement"_k:
        construct.form = Form::expression_statement;
        return add_children(construct, Part::value);
      case "return_statement"_k:
        construct.form = Form::return_;
        return add_children(construct, Part::value);
      case "release_statement"_k:
      case "use_statement"_k:
      case "overspan_statement"_k:
      case "subscribe_statement"_k:
        construct.form = Form::simple_statement;
        return;
      // No `if_` or `while_`: their conditions cannot be negated or joined, nor their braces dropped.
      case "if_statement"_k:
      case "while_statement"_k:
      case "borrow_statement"_k:
        construct.form = Form::other_statement;
        return add_parts(construct);
      // No `call`: a copy counts even in a branch that is never taken.
      case "call"_k:
      case "acquire_value"_k:
      case "buffer_value"_k:
      case "move_value"_k:
        construct.form = Form::other_expression;
        return add_parts(construct);
      case "variable"_k:
        construct.form = Form::name;
        return;
      case "integer"_k:
        construct.form = Form::literal;
        return;
      default:
        construct.token = node.child("name"_f).span();
        return add_parts(construct);
    }
  }

  void add_parts(Construct& parent) {
    for (const Node child : parent.node.children()) {
      if (child.field() == "argument"_f) {
        add(parent, child, Part::argument);
      } else if (child.is("block"_k) || is_definition(child)) {
        add(parent, child, Part::other);
      }
    }
  }

  static bool is_definition(Node node) {
    return node.is("function"_k, "external_function"_k, "resource_definition"_k, "policy_definition"_k,
                   "lifetime_definition"_k, "member"_k, "setting"_k);
  }

  void judge(Construct& construct) override {
    construct.set(Trait::groupable, false);
    construct.set(Trait::inert, is_definition(construct.node));
    construct.set(Trait::hoisted, is_definition(construct.node));
    if (construct.is(Form::name, Form::literal)) judge_operand(construct);
    if (construct.is(Form::declarator)) {
      const bool is_number = unit_.holdings[*construct.binding] == Holding::number;
      construct.set(Trait::storable, is_number);
      construct.set(Trait::transparent, is_number);
    }
    if (construct.part == Part::statement) judge_statement(construct);
  }

  /// A literal has no type here, since it has only one spelling.
  void judge_operand(Construct& operand) const {
    const Node node = operand.node;
    if (operand.is(Form::name)) operand.effect = Effect::reads;
    if (operand.is(Form::name) && unit_.holding_of(node) != Holding::number) return;
    operand.set(Trait::storable);
    // Only a variable can be returned.
    if (node.parent().is("return_statement"_k)) return;
    operand.set(Trait::replaceable, !node.parent().is("call"_k) || unit_.taken_as(node) == Holding::number);
  }

  void judge_statement(Construct& statement) override {
    for (const Node node : statement.node.descendants()) {
      if (node.is("acquire_value"_k, "buffer_value"_k) || (node.is("variable"_k) && unit_.gives_up(node)))
        statement.set(Trait::transfers);
    }
    statement.set(Trait::completes, !holds_kind(statement.node, "return_statement"_k));
    for (auto [entry, end] = permits_.equal_range(statement.node.index()); entry != end; ++entry)
      permit(statement, entry->second);
  }

  const Unit& unit_;
  std::multimap<std::uint32_t, Permit> permits_;
};

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit) {
  return OwnOutliner(unit).build();
}

}  // namespace metamorphic::own
