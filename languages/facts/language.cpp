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

Model read(std::string text, const std::shared_ptr<const FactsDescription>& description) {
  Json json = parse_json(std::move(text));
  const FirstTwins twins = mark_data(json.root, *description);
  Model model{.tree = json.tree, .names = find_names(json, *description, twins)};
  for (const Datum* record : select(json.root, description->functions))
    model.functions.push_back(function_of(*record));
  model.data = std::make_shared<const Datum>(std::move(json.root));
  model.speller = make_speller(description, model.data);
  require_facts(model, description->name);
  return model;
}

Listing list_records(const std::string& text, const FactsDescription& description) {
  Json json = parse_json(text);
  Listing listing{.is_whole = true};
  for (const Datum* record : select(json.root, description.functions))
    listing.functions.push_back(record->span);
  return listing;
}

}  // namespace

std::unique_ptr<FrontEnd> make_language(FactsDescription description) {
  const auto format = std::make_shared<const FactsDescription>(std::move(description));
  const FrontEnd::Passes passes = [format](std::string text, Detail) {
    return read(std::move(text), format);
  };
  return make_front_end({.info = {format->name, format->endings},
                         .passes = [passes](const Context&) { return FrontEnd::Passes(passes); },
                         .list = [format](const std::string&,
                                          const std::string& text) { return list_records(text, *format); }});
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
