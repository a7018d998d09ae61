#include "languages/common/outliner.hpp"

#include <algorithm>
#include <utility>

#include "languages/common/constructs.hpp"
#include "languages/common/gaps.hpp"

namespace metamorphic {
namespace {

bool is_logical(const Construct& construct) {
  return construct.is(Form::binary) && is_junction(construct.op);
}

const OperatorSyntax* syntax_spelled(const std::vector<OperatorSyntax>& table, std::string_view text) {
  const auto found = std::ranges::find_if(table, [&](const OperatorSyntax& syntax) {
    return syntax.text.substr(0, syntax.text.find_last_not_of(' ') + 1) == text;
  });
  return found != table.end() ? &*found : nullptr;
}

Usage usage_in(const Construct& parent, Part part) {
  if (parent.is(Form::parentheses)) return parent.usage;
  if (parent.is(Form::expression_statement) || part == Part::start || part == Part::step)
    return Usage::discarded;
  const bool changes = parent.op == Operator::increment || parent.op == Operator::decrement ||
                       parent.op == Operator::address_of ||
                       (parent.is(Form::assignment) && part == Part::left);
  return changes || part == Part::callee || part == Part::other ? Usage::place : Usage::value;
}

bool is_eager_in(const Construct& parent, Part part) {
  if (parent.is(Form::conditional, Form::if_)) return part == Part::condition;
  if (parent.is(Form::binary, Form::assignment) && parent.op <= Operator::and_ && parent.op != Operator::none)
    return part == Part::left;
  return part != Part::other && !parent.is(Form::block, Form::while_, Form::for_, Form::other);
}

bool is_varying(const Construct* condition) {
  return condition != nullptr && condition->effect != Effect::none;
}

bool can_complete(const Construct& statement) {
  switch (statement.form) {
    case Form::expression_statement:
    case Form::declaration:
      return true;
    case Form::block:
      return std::ranges::all_of(statement.children, does_complete);
    case Form::if_:
      return statement.child(Part::otherwise) == nullptr ||
             std::ranges::any_of(statement.children, does_complete);
    case Form::while_:
    case Form::for_:
      return is_varying(statement.child(Part::condition));
    default:
      return false;
  }
}

}  // namespace

Outliner::Outliner(const Tree& tree, const NameTable& names, std::span<const Function> functions,
                   std::span<const Block> blocks, Phrasebook phrases)
    : tree_(tree), names_(names) {
  outline_->phrases = std::move(phrases);
  for (const Function& function : functions) {
    if (function.problem.empty() ||
        (!not_understood_.empty() && not_understood_.back().contains(function.span)))
      continue;
    not_understood_.push_back(function.span);
  }
  for (const Block& block : blocks) {
    for (const Statement& statement : block.statements)
      listed_[statement.node.index()] = {&statement, &block};
  }
}

Outliner::Outliner(const UnitBase& unit, Phrasebook phrases)
    : Outliner(unit.tree, unit.names, unit.functions, unit.blocks, std::move(phrases)) {}

std::shared_ptr<const Outline> Outliner::build() {
  Construct& file =
      outline_->constructs.emplace_back(Construct{.node = tree_.root(), .span = tree_.root().span()});
  complete(file);
  for (Construct& construct : outline_->constructs) inherit(construct);
  add_gaps();

  std::vector<Span> spans = std::exchange(outline_->verbatim, {});
  std::ranges::sort(spans);
  for (const Span span : spans) {
    if (outline_->verbatim.empty() || outline_->verbatim.back().end <= span.begin)
      outline_->verbatim.push_back(span);
    outline_->verbatim.back().end = std::max(outline_->verbatim.back().end, span.end);
  }
  add_synonyms(*outline_);
  return outline_;
}

void Outliner::judge(Construct& construct) {
  if (construct.is_expression()) judge_expression(construct);
  if (construct.is_statement()) judge_statement(construct);
  if (construct.is(Form::declarator)) judge_declarator(construct);
  if (construct.is(Form::other)) judge_member(construct);
}

std::vector<TokenGap> Outliner::find_gaps() const {
  return is_token_ != nullptr ? gaps_between_tokens(tree_, is_token_) : std::vector<TokenGap>();
}

void Outliner::set_tokens(bool (*is_token)(Node)) {
  is_token_ = is_token;
  for (const Node node : tree_.root().descendants()) {
    if (is_token(node)) keep_verbatim(node.span());
  }
}

void Outliner::add_gaps() {
  std::vector<TokenGap>& gaps = outline_->gaps = find_gaps();
  const Construct& file = outline_->constructs.front();
  if (file.pin != nullptr) pin_gaps(gaps, file.span, *file.pin);
  // After an error, the grammar may take the inside of a literal for code.
  if (file.node.has_error()) pin_gaps(gaps, file.span, guards::not_understood);
  for (const Span function : not_understood_) pin_gaps(gaps, function, guards::not_understood);
  for (const Construct& construct : outline_->constructs) {
    if (construct.pin == &guards::not_understood) pin_gaps(gaps, construct.span, guards::not_understood);
  }
}

Construct* Outliner::add(Construct& parent, Node node, Part part) {
  if (!node) return nullptr;
  const auto index = static_cast<std::uint32_t>(outline_->constructs.size());
  Construct& child =
      outline_->constructs.emplace_back(Construct{.part = part,
                                                  .index = index,
                                                  .rank = static_cast<std::uint32_t>(parent.children.size()),
                                                  .node = node,
                                                  .span = node.code_span(),
                                                  .parent = &parent});
  parent.children.push_back(&child);
  place_in_parent(child);

  const auto after = std::ranges::upper_bound(not_understood_, child.span.begin, {}, &Span::begin);
  const bool is_doubted = after != not_understood_.begin() && (after - 1)->contains(child.span);
  // A class or a namespace with an error may still hold sound functions.
  if (is_doubted || node.is("ERROR"_s) || (node.has_error() && part != Part::other)) {
    leave_whole(child, guards::not_understood);
    child.set(Trait::anchored);
  } else {
    complete(child);
  }
  return &child;
}

void Outliner::set_operation(Construct& construct, Form form, Node operation) const {
  construct.form = form;
  construct.token = operation.span();
  std::string_view text = operation.text();
  if (form == Form::assignment) text.remove_suffix(1);
  const Phrasebook& phrases = outline_->phrases;
  const OperatorSyntax* syntax =
      syntax_spelled(form == Form::unary ? phrases.unary_operators : phrases.binary_operators, text);
  construct.op = syntax != nullptr ? syntax->op : (text.empty() ? Operator::none : Operator::other);
  if (syntax != nullptr && form != Form::assignment) construct.precedence = syntax->precedence;
}

void Outliner::pin_statement(Construct& construct, const Guard& reason) {
  for (Construct* outer = &construct; outer->parent != nullptr; outer = outer->parent) {
    outer->pin = &reason;
    if (outer->part == Part::statement || outer->parent->is(Form::other)) return;
  }
}

void Outliner::leave_whole(Construct& construct, const Guard& reason) {
  construct.pin = &reason;
  keep_verbatim(construct.span);
}

void Outliner::keep_verbatim(Span span) {
  if (text_of(span).find('\n') != std::string_view::npos) outline_->verbatim.push_back(span);
}

void Outliner::observes_line(Construct& construct) {
  construct.set(Trait::anchored);
  outline_->lines_observed_until = std::max(outline_->lines_observed_until, construct.span.end);
}

void Outliner::complete(Construct& construct) {
  if (construct.part == Part::type) {
    construct.form = Form::type_name;
  } else {
    shape(construct);
  }
  presume(construct);
  judge(construct);
  for (const Construct* child : construct.children) {
    if (child->has(Trait::anchored)) construct.set(Trait::anchored);
    if (child->has(Trait::transfers)) construct.set(Trait::transfers);
    if (child->has(Trait::lingers) && !child->is(Form::block, Form::other)) construct.set(Trait::lingers);
    if (!child->is(Form::type_name)) construct.effect = std::max(construct.effect, child->effect);
  }
}

void Outliner::place_in_parent(Construct& child) const {
  const Construct& parent = *child.parent;
  const Phrasebook& phrases = outline_->phrases;
  child.usage = usage_in(parent, child.part);
  child.is_eager = is_eager_in(parent, child.part);
  if (parent.is(Form::parentheses)) {
    child.slot = loosest;
  } else if (parent.is(Form::unary, Form::binary)) {
    const OperatorSyntax* syntax = syntax_spelled(
        parent.is(Form::unary) ? phrases.unary_operators : phrases.binary_operators, text_of(parent.token));
    if (syntax != nullptr) child.slot = child.part == Part::left ? syntax->left : syntax->right;
  } else if (parent.is(Form::conditional)) {
    child.slot = phrases.arm;
  } else if (child.part == Part::left && phrases.syntax_of(Operator::dereference) != nullptr) {
    child.slot = phrases.syntax_of(Operator::dereference)->precedence;
  } else if (child.part == Part::callee || child.part == Part::object || child.part == Part::left) {
    child.slot = phrases.postfix;
  } else if (child.part != Part::other && !parent.is(Form::other_expression)) {
    child.slot = phrases.whole;
  }
}

void Outliner::presume(Construct& construct) {
  construct.set(Trait::groupable, construct.is_expression());
  if (construct.is(Form::literal, Form::name, Form::self, Form::parentheses)) construct.precedence = tightest;
  if (construct.is(Form::call, Form::member, Form::index)) construct.precedence = outline_->phrases.postfix;
  if (construct.is(Form::conditional)) construct.precedence = outline_->phrases.whole;
  if (construct.is(Form::literal, Form::parentheses, Form::keyword_argument)) construct.effect = Effect::none;
  if (construct.is(Form::literal)) keep_verbatim(construct.span);
  if (construct.is(Form::name)) construct.binding = names_.spelled_at(construct.span.begin);
  if (construct.is(Form::declarator)) construct.binding = names_.spelled_at(construct.token.begin);
  if (construct.is(Form::parentheses)) {
    construct.type = construct.children.front()->type;
    construct.type_name = construct.children.front()->type_name;
  }
  if (construct.is_statement()) presume_statement(construct);
}

void Outliner::presume_statement(Construct& statement) const {
  statement.set(Trait::completes, can_complete(statement));
  statement.set(Trait::braced, statement.is(Form::block) && outline_->phrases.has_braces &&
                                   text_of(statement.span).starts_with('{'));
  statement.set(Trait::declares, statement.is(Form::declaration) && outline_->phrases.has_braces);
  const auto found = listed_.find(statement.node.index());
  if (found == listed_.end() || statement.part != Part::statement) {
    // Without a summary, only the forms can show that it has no such jump.
    for (const Trait jump : {Trait::breaks, Trait::continues}) {
      const auto may_jump = [&](const Construct* inner) { return inner->has(jump) || inner->pin != nullptr; };
      statement.set(jump, statement.is(Form::simple_statement, Form::other_statement) ||
                              std::ranges::any_of(statement.children, may_jump));
    }
    return;
  }
  const auto [summary, block] = found->second;
  const Effects& effects = summary->effects;
  const bool is_anchored = effects.positional || effects.has_label || effects.has_case;
  if (is_anchored) statement.set(Trait::anchored);
  if (!summary->declares.empty()) statement.set(Trait::declares);
  statement.set(Trait::breaks, effects.breaks);
  statement.set(Trait::continues, effects.continues);
  statement.set(Trait::open, block->pin == nullptr && !is_anchored);
  statement.set(Trait::admits_locals, statement.has(Trait::open));
}

/// What passes from a parent to its children, once both are judged.
void Outliner::inherit(Construct& construct) const {
  if (construct.parent == nullptr) return;
  const Construct& parent = *construct.parent;
  if (construct.pin == nullptr && !parent.is(Form::block)) construct.pin = parent.pin;
  if (construct.pin != nullptr) construct.set(Trait::open, false);
  if (!construct.has(Trait::open)) construct.set(Trait::admits_locals, false);

  const bool passes_truth =
      parent.usage == Usage::truth && (parent.is(Form::parentheses) || is_logical(parent));
  const bool asks_truth = (parent.is(Form::unary) && parent.op == Operator::not_) ||
                          (is_logical(parent) && outline_->phrases.logic_gives_truth);
  const bool is_own = parent.is(Form::parentheses) || parent.has(Trait::builtin);
  if (construct.usage == Usage::value &&
      (construct.part == Part::condition || (is_own && (passes_truth || asks_truth))))
    construct.usage = Usage::truth;
}

}  // namespace metamorphic
