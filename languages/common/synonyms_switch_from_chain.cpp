// Writes a chain of `if` as a `switch`. Each arm that can end gets a `break`, and one that declares something
// keeps its braces. So no arm runs on into the next, scopes stay, and the compiler finds the same ends
// reachable and the same variables assigned.

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/common/synonyms_switch.hpp"

namespace metamorphic {
namespace {

struct NewCase {
  std::vector<const Construct*> labels;
  /// Its statements and comments.
  Span code;
  bool has_braces = false;
  bool needs_break = false;
};

bool needs_own_scope(const Construct* statement) {
  return statement->has(Trait::declares) || statement->has(Trait::lingers) || statement->pin != nullptr;
}

NewCase case_for(const ChainArm& arm, const Tree& tree) {
  const Construct& body = *arm.body;
  if (!body.has(Trait::braced)) return {arm.labels, body.span, needs_own_scope(&body), !surely_leaves(body)};
  return {arm.labels, without_blanks(tree, {body.span.begin + 1, body.span.end - 1}),
          std::ranges::any_of(body.children, needs_own_scope), !surely_leaves(body)};
}

void write_switch(const Construct& site, const Construct& subject, const std::vector<NewCase>& cases,
                  Pen& pen) {
  require_plain_statements(site, pen);
  pen.involve(subject);
  Text between = Text::phrase("switch ($1) {", {pen.copy(subject.span)});
  Offset done = site.span.begin;
  for (const NewCase& arm : cases) {
    for (const Construct* label : arm.labels) {
      pen.involve(*label);
      between += Text::phrase("\n\tcase $1:", {pen.copy(label->span)});
    }
    if (arm.labels.empty()) between += Text::phrase("\n\tdefault:");
    if (arm.has_braces) between += " {";
    if (arm.code.size() > 0) {
      pen.replace({done, arm.code.begin}, std::exchange(between, {}) + Text::phrase("\n\t\t"));
      pen.indent(arm.code);
      done = arm.code.end;
    }
    if (arm.needs_break) between += Text::phrase("\n\t\tbreak;").own();
    if (arm.has_braces) between += Text::phrase("\n\t}");
  }
  pen.replace({done, site.span.end}, between + Text::phrase("\n}"));
}

}  // namespace

void vouch_for_chain_as_switch(Outline& outline, const Construct& site, const Tree& tree,
                               const IfChain& chain) {
  std::vector<NewCase> cases;
  cases.reserve(chain.arms.size());
  bool jumps = false;
  for (const ChainArm& arm : chain.arms) {
    // An empty statement is none to some grammars.
    if (!arm.body->is_statement()) return;
    cases.push_back(case_for(arm, tree));
    // A `break` that cannot be reached is an error in Java, and a warning elsewhere.
    jumps |= may_jump_to_switch(*arm.body) || (cases.back().needs_break && !arm.body->has(Trait::completes));
  }
  const Guard* own =
      first_objection({{jumps, guards::jump}, {!margin_at(tree, site.span.begin), guards::layout}});
  outline.vouch(site, {SynonymKind::switch_, "switch", "write $1 as a switch",
                       chain.objection != nullptr ? chain.objection : own,
                       [&site, subject = chain.subject, cases = std::move(cases)](Pen& pen) {
                         write_switch(site, *subject, cases, pen);
                       }});
}

}  // namespace metamorphic
