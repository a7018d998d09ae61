// A chain of `if` and a switch choose the same arm if the subject has one value throughout, and each label
// matches just when its comparison is true. This file finds the chains; each language judges its labels.

#include "languages/common/synonyms_switch.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "kinds/braces.hpp"
#include "languages/common/constructs.hpp"
#include "languages/common/nodes.hpp"

namespace metamorphic {

using namespace braces::kinds;

namespace {

std::optional<int> character_spelled(std::string_view inside) {
  constexpr std::string_view letters = "ntr\\'\"0";
  constexpr std::string_view meanings{"\n\t\r\\'\"\0", letters.size()};
  if (inside.size() == 1 && inside[0] >= ' ' && inside[0] <= '~') return inside[0];
  const std::size_t escape = inside.size() == 2 && inside[0] == '\\' ? letters.find(inside[1]) : letters.npos;
  return escape != letters.npos ? std::optional<int>(meanings[escape]) : std::nullopt;
}

std::optional<int> whole_number_spelled(std::string_view text) {
  if (text.starts_with('\'')) return character_spelled(text.substr(1, text.size() - 2));
  const bool is_negative = text.starts_with('-');
  text.remove_prefix(is_negative ? 1 : 0);
  const bool is_hex = text.starts_with("0x");
  // A leading zero makes it octal, or not, by the language.
  if (text.starts_with('-') || (text.size() > 1 && text[0] == '0' && !is_hex)) return std::nullopt;
  text.remove_prefix(is_hex ? 2 : 0);
  int value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value, is_hex ? 16 : 10);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return is_negative ? -value : value;
}

/// The operands of the `or`s of a condition, from left to right.
std::vector<const Construct*> alternatives_in(const Construct& condition) {
  std::vector<const Construct*> tests;
  for (std::vector<const Construct*> waiting{&condition}; !waiting.empty();) {
    const Construct& test = waiting.back()->bare();
    waiting.pop_back();
    if (test.is(Form::binary) && test.op == Operator::or_) {
      waiting.insert(waiting.end(), test.children.rbegin(), test.children.rend());
    } else {
      tests.push_back(&test);
    }
  }
  return tests;
}

class ChainReader {
 public:
  explicit ChainReader(const SwitchRules& rules) : rules_(rules) {}

  /// Takes the whole arm, or nothing of it.
  bool take(const Construct& condition, const Construct& body) {
    ChainArm arm{.condition = &condition, .body = &body};
    const Construct* subject = chain_.subject;
    std::vector<CaseLabel> labels;
    for (const Construct* test : alternatives_in(condition)) {
      if (test->children.size() != 2 || !rules_.compares(*test)) return false;
      const bool is_mirrored = test->children[0]->bare().is(Form::literal);
      const Construct& variable = test->children[is_mirrored ? 1 : 0]->bare();
      const Construct& constant = test->children[is_mirrored ? 0 : 1]->bare();
      if (subject == nullptr) subject = &variable;
      if (!variable.is(Form::name, Form::member) || variable.node.text() != subject->node.text())
        return false;
      std::optional<CaseLabel> label = rules_.label(constant.node, variable);
      if (!label) return false;
      label->fits &= test->op == label->op && (!is_mirrored || test->has(Trait::commutes));
      labels.push_back(std::move(*label));
      arm.labels.push_back(&constant);
    }
    for (const CaseLabel& label : labels) {
      all_fit_ &= label.fits;
      are_distinct_ &= !label.key.empty() && keys_.insert(label.key).second;
    }
    for (const Construct* label : arm.labels) runs_code_ |= label->effect > Effect::faults;
    chain_.subject = subject;
    chain_.arms.push_back(std::move(arm));
    return true;
  }

  std::optional<IfChain> finish(const Construct& statement, const Construct* otherwise) {
    if (chain_.arms.empty()) return std::nullopt;
    const bool is_repeated = chain_.arms.size() > 1 || chain_.arms.front().labels.size() > 1;
    if (otherwise != nullptr) chain_.arms.push_back({.body = otherwise});
    const bool may_change = chain_.subject->effect > (runs_code_ ? Effect::reads : Effect::faults);
    chain_.objection = in_force(rules_.objection(statement, *chain_.subject, otherwise != nullptr));
    if (chain_.objection == nullptr) {
      chain_.objection = first_objection({{!all_fit_, guards::unknown_type},
                                          {!are_distinct_, guards::fixed_form},
                                          {is_repeated && may_change, guards::evaluation_order}});
    }
    return std::move(chain_);
  }

 private:
  const SwitchRules& rules_;
  IfChain chain_;
  std::set<std::string> keys_;
  bool all_fit_ = true;
  bool are_distinct_ = true;
  bool runs_code_ = false;
};

}  // namespace

bool SwitchRules::compares(const Construct& test) const {
  return test.is(Form::binary) && (test.op == Operator::equal || test.op == Operator::identical);
}

std::optional<CaseLabel> whole_label(std::string_view text, bool is_narrow, bool is_unsigned) {
  constexpr int most_in_any_type = 127;
  const std::optional<int> value = whole_number_spelled(text);
  if (!value) return std::nullopt;
  const bool fits = *value < 0 ? !is_narrow && !is_unsigned : !is_narrow || *value <= most_in_any_type;
  return CaseLabel{std::to_string(*value), fits};
}

std::optional<CaseLabel> string_label(std::string_view text) {
  if (!text.starts_with('"') || !text.ends_with('"') || text.starts_with(R"(""")")) return std::nullopt;
  return CaseLabel{std::string(text.find('\\') == std::string_view::npos ? text : "")};
}

std::optional<IfChain> chain_at(const Construct& statement, const SwitchRules& rules) {
  if (!statement.node.is("if_statement"_k) || statement.part != Part::statement) return std::nullopt;
  ChainReader reader(rules);
  const Construct* link = &statement;
  for (; link != nullptr && link->is(Form::if_); link = link->child(Part::otherwise)) {
    if (!reader.take(*link->child(Part::condition), *link->child(Part::body))) break;
  }
  if (statement.is(Form::if_)) return reader.finish(statement, link);

  // With `elif`, the conditions and bodies are the children of one statement.
  const std::vector<Construct*>& parts = statement.children;
  for (std::size_t rank = 0; rank + 1 < parts.size(); rank += 2) {
    if (parts[rank]->part != Part::condition || !reader.take(*parts[rank], *parts[rank + 1]))
      return std::nullopt;
  }
  return reader.finish(statement, parts.size() % 2 == 1 ? parts.back() : nullptr);
}

void vouch_for_switches(Outline& outline, const UnitBase& unit, const SwitchRules& rules) {
  for (const Construct& site : outline.constructs) {
    if (const std::optional<IfChain> chain = chain_at(site, rules))
      vouch_for_chain_as_switch(outline, site, unit.tree, *chain);
    if (site.part == Part::statement && site.node.is("switch_statement"_k, "switch_expression"_k))
      vouch_for_switch_as_chain(outline, site, unit, rules);
  }
}

bool surely_leaves(const Construct& statement) {
  for (std::vector<const Construct*> ends{&statement}; !ends.empty();) {
    const Construct& last = *ends.back();
    ends.pop_back();
    if (last.has(Trait::braced) && !last.children.empty()) {
      ends.push_back(last.children.back());
    } else if (last.is(Form::if_) && last.child(Part::otherwise) != nullptr) {
      ends.insert(ends.end(), {last.child(Part::body), last.child(Part::otherwise)});
    } else if (!last.node.is("return_statement"_k, "throw_statement"_k, "continue_statement"_k,
                             "goto_statement"_k)) {
      return false;
    }
  }
  return true;
}

bool may_jump_to_switch(const Construct& statement) {
  if (statement.node.is("throw_statement"_k, "continue_statement"_k)) return false;
  return statement.has(Trait::breaks) || std::ranges::any_of(statement.node.descendants(), [](Node part) {
           return part.is("goto_statement"_k) && has_child(part, "case"_k, "default"_k);
         });
}

void require_plain_statements(const Construct& site, Pen& pen) {
  for (const Guard* doubt : {&guards::not_understood, &guards::in_macro}) {
    if (any_part(site, [&](const Construct& part) { return part.is_statement() && part.pin == doubt; }))
      pen.object(*doubt);
  }
  if (site.pin == nullptr && !site.has(Trait::open) && !site.has(Trait::anchored))
    pen.object(guards::no_room);
}

std::optional<std::string_view> margin_at(const Tree& tree, Offset offset) {
  const Span line = tree.lines().span_of(tree.lines().place_of(offset).line);
  const std::string_view before = Span{line.begin, offset}.of(tree.text());
  return before.find_first_not_of(" \t") == std::string_view::npos ? std::optional(before) : std::nullopt;
}

Span without_blanks(const Tree& tree, Span span) {
  const std::string_view text = span.of(tree.text());
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {span.begin, span.begin};
  return {static_cast<Offset>(span.begin + first),
          static_cast<Offset>(span.begin + text.find_last_not_of(" \t\r\n") + 1)};
}

}  // namespace metamorphic
