// `match` tries its patterns in order: `None`, `True` and `False` by `is`, other literals and dotted names by
// `subject == value`. It reads the subject once, so nothing that `==` may run must be able to rebind that.

#include "languages/common/synonyms_switch.hpp"

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/synonym_kinds.hpp"
#include "core/support/pattern.hpp"
#include "languages/python/outline.hpp"

namespace metamorphic::python {
namespace {

/// By its text, which is the same as an expression and as a pattern.
std::optional<CaseLabel> value_pattern(std::string_view text) {
  static const Pattern value(R"(^(-?[0-9][0-9a-fA-FxXoO_]*(\.[0-9]+)?|[bBrRuU]?("[^"\n]*"|'[^'\n]*'))"
                             R"(|[A-Za-z]\w*(\.\w+)*\.[A-Z]\w*)$)");
  if (text == "None" || text == "True" || text == "False")
    return CaseLabel{std::string(text), true, Operator::identical, "$1 is $2"};
  if (!value.found_in(text)) return std::nullopt;
  std::string key(text);
  std::ranges::replace(key, '\'', '"');
  return CaseLabel{key};
}

/// Whether the file, its project or its interpreter shows that it is meant for versions before 3.10 too.
bool may_predate_match(const Unit& unit) {
  static const Pattern old_interpreter(R"(^#!.*python(2|3\.[0-9]\b))");
  const bool has_old_future = std::ranges::any_of(unit.tree.root().children(), [](Node statement) {
    return statement.is("future_import_statement"_k) && !has_part(statement.text(), "annotations");
  });
  return !holds_kind(unit.tree.root(), "match_statement"_k) &&
         (unit.is_for_old_version || has_old_future || unit.imports.contains("six") ||
          unit.words.contains("version_info") ||
          old_interpreter.found_in(unit.tree.lines().span_of(1).of(unit.tree.text())));
}

class PythonSwitches final : public SwitchRules {
 public:
  PythonSwitches(const Unit& unit, const Stores& stores)
      : unit_(unit), stores_(stores), is_old_(may_predate_match(unit)) {}

  [[nodiscard]] bool compares(const Construct& test) const override {
    return SwitchRules::compares(test) && std::ranges::any_of(test.children, [&](const Construct* operand) {
             return is_variable(operand->bare().node);
           });
  }

  [[nodiscard]] std::optional<CaseLabel> label(Node constant, const Construct& /*subject*/) const override {
    return value_pattern(constant.text());
  }

  [[nodiscard]] const Guard* objection(const Construct& /*statement*/, const Construct& subject,
                                       bool /*has_default*/) const override {
    return first_objection(
        {{is_old_, guards::language_version}, {may_be_rebound(subject.node), guards::evaluation_order}});
  }

  /// The grammar does not take the soft keywords for a subject.
  [[nodiscard]] bool is_variable(Node name) const {
    const auto id = unit_.binding_of(name);
    return id && unit_.names.binding(*id).holds_value() && name.text() != "match" && name.text() != "case";
  }

  [[nodiscard]] bool may_be_rebound(Node name) const {
    const auto id = unit_.binding_of(name);
    if (!id) return true;
    const Binding& binding = unit_.names.binding(*id);
    const bool is_shared = binding.shared || binding.scope == NameTable::file;
    return unit_.reflected[binding.scope] || (is_shared && !stores_.only_binder(*id));
  }

 private:
  const Unit& unit_;
  const Stores& stores_;
  bool is_old_;
};

/// From the keyword of a clause up to its colon.
Span head_of_clause(Node clause) {
  return {clause.span().begin, clause.child_of_kind(":"_k).span().begin};
}

bool spans_lines(const Tree& tree, Span span) {
  return has_part(span.of(tree.text()), "\n");
}

void vouch_for_match(Outline& outline, const Construct& site, const IfChain& chain, const Tree& tree) {
  std::vector<Span> heads{head_of_clause(site.node)};
  for (const Node clause : site.node.children("alternative"_f)) heads.push_back(head_of_clause(clause));
  if (heads.size() != chain.arms.size()) return;
  const bool is_broken = std::ranges::any_of(heads, [&](Span head) { return spans_lines(tree, head); });
  // The lines of a head must not be indented and replaced at once.
  if (is_broken) return outline.vouch(site, {SynonymKind::switch_, "switch", "", &guards::layout});
  auto write = [&site, chain, heads](Pen& pen) {
    require_plain_statements(site, pen);
    pen.involve(*chain.subject);
    pen.indent(site.span);
    Text head = Text::phrase("match $1:\n\t", {pen.copy(chain.subject->span)});
    for (std::size_t index = 0; index < heads.size(); ++index) {
      const std::vector<const Construct*>& labels = chain.arms[index].labels;
      head += labels.empty() ? "case _" : "case ";
      for (const Construct* label : labels) {
        if (label != labels.front()) head += " | ";
        // The parts of a pattern are not those of an expression.
        head += label->children.empty() ? pen.copy(label->span) : Text(label->node.text());
      }
      pen.replace(heads[index], std::exchange(head, {}));
    }
  };
  outline.vouch(site,
                {SynonymKind::switch_, "switch", "write $1 as a match", chain.objection, std::move(write)});
}

/// The condition that a `case` stands for. Empty for the wildcard.
std::optional<Text> condition_for(Node clause, const Tree& tree, Span subject) {
  const Node pattern = clause.first_child();
  if (!pattern.next_sibling().is("block"_k) || clause.child_of_kind(","_k)) return std::nullopt;
  Text condition;
  if (pattern.text() == "_") return condition;
  std::vector<Offset> ends;
  for (const Node part : pattern.first_child().all_children()) {
    if (part.is("|"_k)) ends.push_back(part.span().begin);
  }
  ends.push_back(pattern.span().end);
  Offset begin = pattern.span().begin;
  for (const Offset end : ends) {
    const Span value = without_blanks(tree, {std::exchange(begin, end + 1), end});
    const std::optional<CaseLabel> label = value_pattern(value.of(tree.text()));
    if (!label) return std::nullopt;
    if (end != ends.front()) condition += " or ";
    condition += Text::phrase(label->comparison, {Text::copy(tree.text(), subject), value.of(tree.text())});
  }
  return condition;
}

void vouch_for_chain(Outline& outline, const Construct& site, const PythonSwitches& rules, const Tree& tree,
                     std::string_view indent_unit) {
  const Node subject = site.node.child("subject"_f);
  if (!rules.is_variable(subject) || site.node.child_of_kind(","_k)) return;
  const std::string margin(margin_at(tree, site.span.begin).value_or(""));
  std::vector<std::pair<Span, Text>> heads;
  bool is_regular = true;
  for (const Node clause : site.node.child("body"_f).children()) {
    const std::optional<Text> condition = condition_for(clause, tree, subject.span());
    const bool is_wildcard = clause.first_child().text() == "_";
    if (!condition || (is_wildcard && heads.empty())) return;
    const Span head = head_of_clause(clause);
    const std::string_view own = margin_at(tree, head.begin).value_or("");
    is_regular &= own == margin + std::string(indent_unit) && !spans_lines(tree, head);
    if (heads.empty()) {
      heads.emplace_back(Span{site.span.begin, head.end}, "if " + *condition);
    } else {
      heads.emplace_back(Span{static_cast<Offset>(head.begin - own.size()), head.end},
                         Text(margin + (is_wildcard ? "else" : "elif ")) + *condition);
    }
  }
  auto write = [&site, heads](Pen& pen) {
    require_plain_statements(site, pen);
    for (std::size_t index = 0; index < heads.size(); ++index) {
      const auto& [head, text] = heads[index];
      pen.replace(head, text);
      pen.dedent({head.end, index + 1 < heads.size() ? heads[index + 1].first.begin : site.span.end});
    }
  };
  const Guard* objection = first_objection(
      {{rules.may_be_rebound(subject), guards::evaluation_order}, {!is_regular, guards::layout}});
  outline.vouch(site,
                {SynonymKind::switch_, "if", "write $1 as a chain of ifs", objection, std::move(write)});
}

}  // namespace

void PythonOutliner::add_switches(Outline& outline) const {
  const PythonSwitches rules(unit_, stores_);
  // That of the first indented statement, by which the editor moves lines.
  std::string_view indent_unit;
  for (const Construct& site : outline.constructs) {
    if (site.part != Part::statement) continue;
    if (indent_unit.empty()) indent_unit = margin_at(unit_.tree, site.span.begin).value_or("");
    if (const std::optional<IfChain> chain = chain_at(site, rules))
      vouch_for_match(outline, site, *chain, unit_.tree);
    if (!site.node.is("match_statement"_k) || site.children.empty()) continue;
    const Offset first_case = site.node.child("body"_f).first_child().span().begin;
    vouch_for_chain(outline, site, rules, unit_.tree,
                    indent_unit.empty() ? margin_at(unit_.tree, first_case).value_or("") : indent_unit);
  }
}

}  // namespace metamorphic::python
