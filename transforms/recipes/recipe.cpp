#include "transforms/recipes/recipe.hpp"

#include <algorithm>
#include <utility>

#include "core/support/errors.hpp"
#include "transforms/support/rewriter.hpp"

namespace metamorphic {
namespace {

/// Text, then a capture unless it is the last part.
struct TemplatePart {
  std::string text;
  std::string capture;
};

std::vector<TemplatePart> parts_of(std::string_view replacement, const Query& query) {
  std::vector<TemplatePart> parts(1);
  while (!replacement.empty()) {
    if (replacement.front() != '@' || replacement.starts_with("@@")) {
      if (replacement.front() != '\r') parts.back().text += replacement.front();
      replacement.remove_prefix(replacement.front() == '@' ? 2 : 1);
      continue;
    }
    const std::string name(replacement.substr(
        1,
        replacement.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", 1) -
            1));
    if (std::ranges::count(query.captures, name) == 0)
      throw UsageError(unknown_name("capture", name, query.captures));
    parts.back().capture = name;
    parts.emplace_back();
    replacement.remove_prefix(name.size() + 1);
  }
  return parts;
}

/// As in `f(@x, 1)` and `return @x;`, where no operator of the template can take a part of the capture.
bool stands_alone(std::string_view before, std::string_view after) {
  before = before.substr(0, before.find_last_not_of(' ') + 1);
  after.remove_prefix(std::min(after.size(), after.find_first_not_of(' ')));
  const bool opens = before.ends_with('(') || before.ends_with('[') || before.ends_with(',') ||
                     before.ends_with(" =") || before.ends_with("return");
  return opens && (after.empty() || std::string_view(")],;\n").find(after.front()) != std::string::npos);
}

class RecipeTransform final : public Transform {
 public:
  explicit RecipeTransform(Recipe recipe)
      : recipe_(std::move(recipe)), parts_(parts_of(recipe_.replacement, recipe_.query)) {
    for (const Recipe::Requirement& requirement : recipe_.requirements) {
      const Guard* guard = &requirement.condition->guard;
      if (std::ranges::count(recipe_.info.guards, guard) == 0) recipe_.info.guards.push_back(guard);
    }
  }

  [[nodiscard]] const TransformInfo& info() const override { return recipe_.info; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& /*options*/) const override {
    Proposal proposal;
    if (!model.outline) return proposal;
    // Of two constructs with one span, the inner one is what a query names.
    Constructs constructs;
    for (const Construct& construct : model.outline->constructs) {
      if (construct.is_expression() || construct.is_statement()) constructs[construct.span] = &construct;
    }
    Rewriter rewriter(model, recipe_.info.name, proposal);
    std::map<Span, int> matches_at;
    for (const Match& match : recipe_.query.find_in(model.text())) {
      const Construct* site = captured(site_capture, match, constructs);
      if (site == nullptr) {
        const auto span = match.find(site_capture);
        span != match.end() ? proposal.refuse(guards::not_understood, span->second)
                            : proposal.refuse(guards::not_understood);
        continue;
      }
      const int earlier = matches_at[site->span]++;
      rewriter.visit(*site, [&](const Construct& /*site*/, Rewriter& /*rewriter*/) {
        if (const Guard* guard = objection_to(*site, match, constructs)) return rewriter.refuse(*guard);
        write(*site, match, constructs, rewriter);
        rewriter.offer(earlier > 0 ? std::to_string(earlier) : "", "rewrite " + rewriter.shown(*site));
      });
    }
    return proposal;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override { return keeps_structure(pair); }

 private:
  using Constructs = std::map<Span, const Construct*>;

  static const Construct* captured(std::string_view name, const Match& match, const Constructs& constructs) {
    const auto span = match.find(name);
    const auto found = span != match.end() ? constructs.find(span->second) : constructs.end();
    return found != constructs.end() ? found->second : nullptr;
  }

  [[nodiscard]] const Guard* objection_to(const Construct& site, const Match& match,
                                          const Constructs& constructs) const {
    if (site.is_statement() && !site.has(Trait::open)) return &guards::no_room;
    for (const auto& [capture, condition] : recipe_.requirements) {
      const Construct* construct = captured(capture, match, constructs);
      if (construct == nullptr || !condition->holds(*construct)) return &condition->guard;
    }
    return nullptr;
  }

  void write(const Construct& site, const Match& match, const Constructs& constructs,
             Rewriter& rewriter) const {
    const Phrasebook& phrases = rewriter.phrases;
    Text text;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      const TemplatePart& part = parts_[index];
      text += Text::verbatim_phrase(part.text);
      const auto span = match.find(part.capture);
      if (span == match.end()) continue;
      const Construct* construct = captured(part.capture, match, constructs);
      const Precedence slot =
          stands_alone(part.text, parts_[index + 1].text) ? phrases.whole : phrases.postfix;
      const bool is_plain_literal = construct != nullptr && construct->is(Form::literal) &&
                                    !rewriter.text_of(*construct).starts_with('-') &&
                                    !parts_[index + 1].text.starts_with('.');
      const bool may_need_brackets = construct != nullptr && construct->is_expression() && !is_plain_literal;
      text +=
          may_need_brackets ? rewriter.fit(rewriter.written(*construct), slot) : rewriter.copy(span->second);
    }
    // The template's own precedence is not known, so it stands bare only where any expression may.
    const bool stands_bare = site.is_statement() || site.slot <= phrases.whole;
    if (!stands_bare && !site.has(Trait::groupable)) rewriter.object(guards::fixed_form);
    rewriter.replace(site.span, stands_bare ? text : "(" + text + ")");
  }

  Recipe recipe_;
  std::vector<TemplatePart> parts_;
};

}  // namespace

std::unique_ptr<Transform> make_transform(Recipe recipe) {
  return std::make_unique<RecipeTransform>(std::move(recipe));
}

}  // namespace metamorphic
