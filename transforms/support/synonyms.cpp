#include "transforms/support/synonyms.hpp"

#include <utility>

namespace metamorphic {
namespace {

class RewriterAsPen final : public Pen {
 public:
  explicit RewriterAsPen(Rewriter& rewriter) : rewriter_(rewriter) {}

  [[nodiscard]] Text copy(Span span) const override { return rewriter_.copy(span); }
  Text fit(const Written& expression, Precedence slot) override { return rewriter_.fit(expression, slot); }
  std::string fresh_name(std::string_view stem) override { return rewriter_.fresh_name(stem); }

  void replace(Span target, const Text& text) override { rewriter_.replace(target, text); }
  void rewrite(const Construct& old, const Written& written) override { rewriter_.rewrite(old, written); }
  void insert_before(const Construct& next, const Text& text) override {
    rewriter_.insert_before(next, text);
  }
  void insert_after(const Construct& last, const Text& text) override { rewriter_.insert_after(last, text); }
  void remove(const Construct& statement) override { rewriter_.remove(statement); }
  void indent(Span span) override { rewriter_.indent(span); }
  void dedent(Span span) override { rewriter_.dedent(span); }
  void align_with(const Construct* statement) override { rewriter_.align_with(statement); }

  void involve(const Construct& construct) override { rewriter_.involve(construct); }
  void involve_name(std::string_view name) override { rewriter_.involve_name(name); }
  void object(const Guard& reason) override { rewriter_.object(reason); }

 private:
  Rewriter& rewriter_;
};

}  // namespace

void offer_synonyms(const Construct& site, SynonymKind kind, Rewriter& rewriter) {
  for (auto [entry, end] = rewriter.model.outline->synonyms.equal_range(site.index); entry != end; ++entry) {
    const Synonym& synonym = entry->second;
    if (synonym.kind != kind || rewriter.refuses(synonym.objection)) continue;
    if (!synonym.write) {
      rewriter.refuse(*synonym.objection);
      continue;
    }
    RewriterAsPen pen(rewriter);
    synonym.write(pen);
    std::string description(synonym.description);
    if (const std::size_t hole = description.find("$1"); hole != std::string::npos)
      description.replace(hole, 2, rewriter.shown(site));
    rewriter.offer(synonym.argument, std::move(description));
  }
}

std::unique_ptr<Transform> make_synonym_rewrite(TransformInfo info, SynonymKind kind) {
  return make_rewrite(std::move(info), [kind](const Construct& site, Rewriter& rewriter) {
    offer_synonyms(site, kind, rewriter);
  });
}

}  // namespace metamorphic
