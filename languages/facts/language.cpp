#include "languages/facts/language.hpp"

#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "languages/facts/json.hpp"
#include "languages/facts/marks.hpp"
#include "languages/facts/names.hpp"

namespace metamorphic::facts {
namespace {

/// Any object has keys to reorder. That an analyzer says nothing of either order shows nothing about it.
void require_facts(const Model& model, const std::string& format) {
  bool has_facts = !model.names.uses().empty() || !model.functions.empty();
  visit_data(*model.data, [&](const Datum& datum, const std::vector<const Datum*>& /*outer*/) {
    has_facts |= !datum.other_arm.empty() ||
                 (!datum.parts.empty() && (datum.kind == Datum::Kind::set || !datum.inert.empty()));
  });
  if (!has_facts) throw Unverifiable("no-facts", fmt::format("it holds none of the facts of {}", format));
}

Function function_of(const Datum& record) {
  const Datum* name = record.value_of("name");
  return {name != nullptr && !name->text.empty() ? name->text : "<record>", record.span};
}

class FactsReader final : public Reader {
 public:
  explicit FactsReader(std::shared_ptr<const FactsDescription> description)
      : description_(std::move(description)) {}

  [[nodiscard]] Model read(std::string text, Detail /*detail*/) const override {
    Json json = parse_json(std::move(text));
    const FirstTwins twins = mark_data(json.root, *description_);
    Model model{.tree = json.tree, .names = find_names(json, *description_, twins)};
    for (const Datum* record : select(json.root, description_->functions))
      model.functions.push_back(function_of(*record));
    model.data = std::make_shared<const Datum>(std::move(json.root));
    model.speller = make_speller(description_, model.data);
    require_facts(model, description_->name);
    return model;
  }

 private:
  std::shared_ptr<const FactsDescription> description_;
};

class FactsLanguage final : public Language {
 public:
  explicit FactsLanguage(FactsDescription description)
      : description_(std::make_shared<const FactsDescription>(std::move(description))),
        info_{description_->name, description_->endings} {}

  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& /*context*/) const override {
    return std::make_unique<FactsReader>(description_);
  }
  [[nodiscard]] Listing list_functions(const std::string& /*file_name*/,
                                       const std::string& text) const override {
    Json json = parse_json(text);
    Listing listing{.is_whole = true};
    for (const Datum* record : select(json.root, description_->functions))
      listing.functions.push_back(record->span);
    return listing;
  }

 private:
  std::shared_ptr<const FactsDescription> description_;
  LanguageInfo info_;
};

}  // namespace

std::unique_ptr<Language> make_language(FactsDescription description) {
  return std::make_unique<FactsLanguage>(std::move(description));
}

bool has_marker(const std::string& text, const std::string& marker) {
  if (text.find('"' + marker + '"') == std::string::npos) return false;
  try {
    return parse_json(text).root.value_of(marker) != nullptr;
  } catch (const Unverifiable&) {
    return true;
  }
}

}  // namespace metamorphic::facts
