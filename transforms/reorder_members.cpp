// Exchanges two neighbouring functions, methods or imports.

#include <algorithm>

#include "transforms/support/layout.hpp"
#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard active_member{"active-member",
                              "defining one of the two runs code, or its place can be observed"};

/// A member with the comments directly above it, other than one that opens the file.
std::optional<Span> with_its_comments(const Tree& tree, Span member) {
  std::optional<Span> span = own_lines(tree, member);
  const std::span<const Span> above = comments_in(tree, {0, member.begin});
  for (auto comment = above.rbegin(); span && comment != above.rend(); ++comment) {
    const std::string_view gap = Span{comment->end, span->begin}.of(tree.text());
    const bool is_attached =
        gap.find_first_not_of(" \t\r\n") == std::string::npos && std::ranges::count(gap, '\n') <= 1;
    if (!is_attached || !starts_its_line(tree, comment->begin)) break;
    if (tree.lines().place_of(comment->begin).line == 1) return own_lines(tree, member);
    span->begin = comment->begin;
  }
  return span;
}

/// Whether only blanks and comments lie in a span.
bool holds_no_code(const Tree& tree, Span span) {
  for (const Span comment : comments_in(tree, span)) {
    if (tree.text().find_first_not_of(" \t\r\n", span.begin) < comment.begin) return false;
    span.begin = comment.end;
  }
  return tree.text().find_first_not_of(" \t\r\n", span.begin) >= span.end;
}

bool needs_declaration_of(const Construct& user, const Construct& member, const Rewriter& rewriter) {
  const NameTable& names = rewriter.model.names;
  return !member.has(Trait::hoisted) && std::ranges::any_of(names.uses_in(user.span), [&](const Use& use) {
    return names.binding(use.binding).name == rewriter.text_of(member.token);
  });
}

void reorder_members(const Construct& site, Rewriter& rewriter) {
  const Construct* next = site.next();
  const Tree& tree = *rewriter.model.tree;
  if (next == nullptr || !(site.has(Trait::inert) || next->has(Trait::inert))) return;
  if (rewriter.refuses(!site.has(Trait::inert) || !next->has(Trait::inert), active_member)) return;
  if (!holds_no_code(tree, {site.span.end, next->span.begin})) return;
  if (rewriter.refuses(rewriter.text_of(site.token) == rewriter.text_of(next->token) ||
                           needs_declaration_of(site, *next, rewriter) ||
                           needs_declaration_of(*next, site, rewriter),
                       guards::declaration))
    return;
  const auto upper = with_its_comments(tree, site.span);
  const auto lower = with_its_comments(tree, next->span);
  if (!upper || !lower) return rewriter.refuse(guards::layout);
  if (rewriter.refuses(indentation_at(tree, upper->begin) != indentation_at(tree, lower->begin),
                       guards::layout))
    return;
  rewriter.involve(*next);
  rewriter.replace(*upper, rewriter.copy(*lower));
  rewriter.replace(*lower, rewriter.copy(*upper));
  rewriter.offer("", "exchange `" + std::string(rewriter.text_of(site.token)) + "` and `" +
                         std::string(rewriter.text_of(next->token)) + "`");
}

}  // namespace

std::unique_ptr<Transform> make_reorder_members() {
  return make_rewrite(
      {.name = "reorder-members",
       .summary = "Exchanges two neighbouring functions, methods or imports",
       .soundness = "defining either of the two runs no code, and neither needs the other to stand above it",
       .guards = {&active_member, &guards::declaration},
       .examples = {{"seed.c", "int one(void) { return 1; }\nint two(void) { return 2; }\n",
                     "int two(void) { return 2; }\nint one(void) { return 1; }\n"}},
       .trigger = triggers::always({"the order of definitions"})},
      reorder_members);
}

}  // namespace metamorphic
