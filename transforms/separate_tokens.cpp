// Puts a comment or a line break between two tokens. It needs no statement, so declarations get steps too.

#include <algorithm>
#include <set>
#include <utility>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "core/support/digest.hpp"
#include "core/transform.hpp"
#include "transforms/support/editor.hpp"
#include "transforms/support/layout.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// A seed has a gap for each token, and would else have more of these steps than of all others.
constexpr std::size_t most_separations = 48;

class TokenSeparator : private Editor {
 public:
  TokenSeparator(const Model& model, Proposal& proposal)
      : Editor(model), syntax_(*model.tree), vouched_(*model.outline), proposal_(proposal) {}

  /// Each tells whether it made a step.
  bool comment(const TokenGap& gap) {
    // By custom, a comment there excuses an empty block.
    if (text_of(gap.left) == "{" && text_of(gap.right) == "}") return false;
    const Phrasebook& phrases = vouched_.phrases;
    const Text remark = Text::phrase(phrases.comment, {"Nothing changes here."}).own();
    if (starts_its_line(syntax_, gap.right.begin)) {
      keep_suppressions(gap);
      replace({gap.right.begin, gap.right.begin}, remark + line_break_like(gap.right.begin));
    } else if (phrases.comment_ends_itself) {
      replace(gap.span(), " " + remark + " ");
    } else {
      // Outside brackets there are as many such gaps as tokens, so they count as no refusal.
      if (!gap.takes_line_end) return false;
      end_line(gap, "  " + remark);
    }
    return offer(gap, "comment", "put a comment");
  }

  bool break_line(const TokenGap& gap) {
    if (starts_its_line(syntax_, gap.right.begin)) return false;
    const std::string_view mark = gap.takes_line_end ? "" : vouched_.phrases.continuation;
    if (!gap.takes_line_end && mark.empty()) object(guards::line_end);
    end_line(gap, mark);
    return offer(gap, "break", "break the line");
  }

 private:
  void end_line(const TokenGap& gap, const Text& last) {
    keep_suppressions(gap);
    replace(gap.span(), last + line_break_like(gap.right.begin) + indent_unit() + indent_unit());
  }

  /// A suppression may cover the line below it, and all lines that a string or a backslash joins to its own.
  void keep_suppressions(const TokenGap& gap) {
    const Lines& lines = syntax_.lines();
    const std::uint32_t line = lines.place_of(gap.right.begin).line;
    std::uint32_t last = line;
    while (last < lines.count() && goes_on_from_above(last + 1)) ++last;
    const Span near{lines.span_of(std::max(line - 1, 1U)).begin, lines.span_of(last).end};
    if (std::ranges::any_of(comments_in(syntax_, near),
                            [&](Span remark) { return is_suppression(syntax_, remark); }))
      object(guards::directive_comment);
  }

  [[nodiscard]] std::string shown(Span token) const {
    constexpr Offset most_bytes = 30;
    return token.size() <= most_bytes && is_on_one_line(token) ? "`" + std::string(text_of(token)) + "`"
                                                               : "a long token";
  }

  bool offer(const TokenGap& gap, std::string_view argument, const std::string& action) {
    // Code that can learn its line may learn its column too.
    if (gap.right.begin < vouched_.lines_observed_until) object(guards::fixed_position);
    Draft draft = take_draft();
    if (const Guard* objection = in_force(gap.pin) != nullptr ? gap.pin : draft.objection) {
      proposal_.refuse(*objection, gap.right);
      return false;
    }
    proposal_.steps.push_back(
        {.transform = "separate-tokens",
         .site = gap.right,
         .argument = std::string(argument),
         .description = action + " between " + shown(gap.left) + " and " + shown(gap.right),
         .edits = std::move(draft.edits),
         .claims = {{gap.right.begin}},
         .boldness = Boldness::mild});
    return true;
  }

  const Tree& syntax_;
  const Outline& vouched_;
  Proposal& proposal_;
};

/// The kinds of gap come in an order that differs from seed to seed, so that many seeds try them all.
std::vector<const TokenGap*> gaps_to_try(const std::vector<TokenGap>& gaps, const ProposalOptions& options) {
  std::vector<const TokenGap*> chosen;
  for (const TokenGap& gap : gaps) {
    if (options.site.value_or(gap.right) == gap.right) chosen.push_back(&gap);
  }
  const std::uint64_t salt = stable_hash(std::to_string(gaps.size()), options.random_seed);
  std::ranges::stable_sort(chosen, {},
                           [&](const TokenGap* gap) { return (gap->kind ^ salt) * 0x9e3779b97f4a7c15U; });
  return chosen;
}

/// The kind and the depth of each node but the comments.
std::vector<std::pair<Symbol, std::uint32_t>> shape_of_code(const Tree& tree) {
  std::vector<std::pair<Symbol, std::uint32_t>> shape;
  std::vector<std::uint32_t> depths;
  depths.reserve(tree.records().size());
  for (const Tree::Record& record : tree.records()) {
    depths.push_back(depths.empty() ? 0 : depths[record.parent] + 1);
    if (!record.extra) shape.emplace_back(record.kind, depths.back());
  }
  return shape;
}

class SeparateTokens final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    if (!model.outline) return proposal;
    TokenSeparator separator(model, proposal);
    std::set<std::uint64_t> commented;
    std::set<std::uint64_t> broken;
    for (const TokenGap* gap : gaps_to_try(model.outline->gaps, options)) {
      if (proposal.steps.size() + 2 > most_separations) break;
      if (!commented.contains(gap->kind) && separator.comment(*gap)) commented.insert(gap->kind);
      if (!broken.contains(gap->kind) && separator.break_line(*gap)) broken.insert(gap->kind);
    }
    std::ranges::stable_sort(proposal.steps, {}, &Step::site);
    return proposal;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return shape_of_code(*pair.seed.tree) == shape_of_code(*pair.variant.tree);
  }
  [[nodiscard]] bool mixes() const override { return true; }

 private:
  TransformInfo info_{
      .name = "separate-tokens",
      .summary = "Puts a comment or a line break between two tokens, in declarations too",
      .soundness = "the program has the same tokens, and the language ignores what now stands between them",
      .aspects = {"layout"},
      .guards = {&guards::one_token, &guards::line_end, &guards::reflection, &guards::spelling_observed,
                 &guards::not_understood, &guards::in_macro, &guards::fixed_form, &guards::fixed_position,
                 &guards::directive_comment},
      .examples = {{"seed.c", "struct point { int x; };\n",
                    "struct point { int /* Nothing changes here. */ x; };\n"}},
      .trigger = triggers::by_argument({{"comment", {triggers::comment, 1}}}, {triggers::lines})};
};

}  // namespace

std::unique_ptr<Transform> make_separate_tokens() {
  return std::make_unique<SeparateTokens>();
}

}  // namespace metamorphic
