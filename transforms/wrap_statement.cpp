// Wraps a statement in something that runs it exactly once, or unwraps a block.

#include <algorithm>
#include <array>

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard captured_jump{"captured-jump", "the loop would take a break or a continue for its own"};
constexpr Guard never_completes{"never-completes",
                                "a compiler would no longer see that control cannot pass the statement"};
constexpr Guard changes_owner{"changes-owner",
                              "by the rules of ownership a branch may be skipped, whatever its condition"};

const Guard* objection_to_new_scope(const Construct& statement) {
  return first_objection({{!statement.has(Trait::open), guards::no_room},
                          {statement.has(Trait::declares), guards::declaration},
                          {statement.has(Trait::lingers), guards::lifetime}});
}

/// A branch whose `else` leaves opens no way past its statement.
bool is_closed_branch(const Wrapper& wrapper) {
  return wrapper.closing.find("else") != std::string_view::npos;
}

/// Of two branches, the closed one is only for the statements that need it.
bool suits(const Wrapper& wrapper, const Construct& site, const Phrasebook& phrases) {
  return wrapper.kind != Wrapper::Kind::branch || std::ranges::none_of(phrases.wrappers, is_closed_branch) ||
         is_closed_branch(wrapper) != site.has(Trait::completes);
}

/// A statement that only a closing brace ends needs no terminator before another one.
void close_wrapper(const Construct& site, const Text& closing, Rewriter& rewriter) {
  const std::string_view text = rewriter.model.text();
  const std::size_t next = text.find_first_not_of(" \t", site.span.end);
  if (next == std::string::npos || text[next] != '}') return rewriter.insert_after(site, closing);
  rewriter.replace({site.span.end, site.span.end}, Text::phrase("\n") + closing);
}

const Guard* objection_to_wrapper(const Construct& site, const Wrapper& wrapper, const Rewriter& rewriter) {
  return first_objection(
      {{wrapper.kind == Wrapper::Kind::loop && (site.has(Trait::breaks) || site.has(Trait::continues)),
        captured_jump},
       {wrapper.kind != Wrapper::Kind::block && !is_closed_branch(wrapper) && !site.has(Trait::completes),
        never_completes},
       {wrapper.kind != Wrapper::Kind::block && site.has(Trait::transfers), changes_owner},
       {wrapper.opening.find('$') != std::string::npos && !site.has(Trait::admits_locals), guards::no_room},
       {!rewriter.phrases.has_braces && !rewriter.has_own_lines(site), guards::layout}});
}

void unwrap_block(const Construct& site, Rewriter& rewriter) {
  if (site.children.empty() || !site.has(Trait::braced)) return;
  for (const Construct* statement : site.children) {
    if (rewriter.refuses(objection_to_new_scope(*statement))) return;
  }
  const Span inside{site.children.front()->span.begin, site.children.back()->span.end};
  if (rewriter.refuses(!rewriter.text_of(inside).ends_with(';') && !rewriter.text_of(inside).ends_with('}'),
                       guards::layout))
    return;
  rewriter.replace({site.span.begin, inside.begin}, {});
  rewriter.dedent(inside);
  rewriter.replace({inside.end, site.span.end}, {});
  rewriter.offer("unwrap", "drop the braces of " + rewriter.shown(site));
}

void wrap_statement(const Construct& site, Rewriter& rewriter) {
  constexpr std::array<std::string_view, 3> kinds{"block", "branch", "loop"};
  if (site.part != Part::statement || !site.is_statement()) return;
  if (rewriter.refuses(objection_to_new_scope(site))) return;
  if (site.is(Form::block)) return unwrap_block(site, rewriter);
  for (const Wrapper& wrapper : rewriter.phrases.wrappers) {
    if (!suits(wrapper, site, rewriter.phrases) ||
        rewriter.refuses(objection_to_wrapper(site, wrapper, rewriter)))
      continue;
    const Text name = wrapper.opening.find('$') != std::string::npos ? rewriter.fresh_name("once") : "";
    rewriter.replace({site.span.begin, site.span.begin},
                     Text::phrase(wrapper.opening, {name}).own() + Text::phrase("\n\t"));
    rewriter.indent(site.span);
    if (!wrapper.closing.empty()) close_wrapper(site, Text::phrase(wrapper.closing, {name}).own(), rewriter);
    const std::string_view kind = kinds.at(static_cast<std::size_t>(wrapper.kind));
    rewriter.offer(kind,
                   "wrap " + rewriter.shown(site) + " in a " + std::string(kind) + " that runs it once");
  }
}

}  // namespace

std::unique_ptr<Transform> make_wrap_statement() {
  return make_rewrite(
      {.name = "wrap-statement",
       .summary = "Wraps a statement in a block, a true branch or a loop that runs once, or unwraps a block",
       .soundness = "the statement still runs exactly once, declares nothing for those after it, and jumps "
                    "where it did",
       .aspects = {"size", "adjacency", "layout"},
       .guards = {&guards::no_room, &guards::declaration, &guards::lifetime, &captured_jump, &never_completes,
                  &changes_owner},
       .examples = {{"seed.c", "void f(int *p) {\n  *p = 0;\n}\n",
                     "void f(int *p) {\n  do {\n    *p = 0;\n  } while (0);\n}\n"}},
       .trigger = triggers::by_argument(
           {{"branch", {triggers::branch, 1, true}}, {"loop", {triggers::loop, 2, true}}},
           {triggers::block})},
      wrap_statement);
}

}  // namespace metamorphic
