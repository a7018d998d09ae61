// The transforms that only move the parts of data. docs/facts.md argues from the guards used here.

#include <cstddef>
#include <string>
#include <utility>

#include "core/model/guard_switch.hpp"
#include "transforms/support/data_rewrite.hpp"

namespace metamorphic {
namespace {

void permute_set(const DataSite& site) {
  if (site.datum.kind == Datum::Kind::set) site.offer_orders("members");
}

void reorder_keys(const DataSite& site) {
  if (site.datum.kind == Datum::Kind::record) site.offer_orders("keys");
}

/// The arms stay where they are, and exchange their keys. So it also serves where one of them is absent.
void swap_arms(const DataSite& site) {
  Step step;
  for (const Datum& field : site.datum.parts) {
    if (!field.other_arm.empty()) step.edits.push_back({field.token, field.other_arm});
  }
  if (step.edits.empty()) return;
  step.description = "swap the arms of " + site.shown();
  site.offer(std::move(step));
}

/// Between two members, the record ends and a copy of it begins.
void split_record(const DataSite& site) {
  const Datum& record = site.datum;
  const Datum* set = record.divisible.empty() ? nullptr : record.value_of(record.divisible);
  if (set == nullptr || set->parts.size() < 2) return;
  for (const Guard* pin : {site.outer.back()->pin, set->pin}) {
    if (in_force(pin) != nullptr) return site.proposal.refuse(*pin, record.span);
  }
  const std::string& text = site.model.text();
  std::string seam(Span{set->parts.back().span.end, record.span.end}.of(text));
  seam += site.separator_at(record);
  seam += Span{record.span.begin, set->parts.front().span.begin}.of(text);
  const std::size_t half = set->parts.size() / 2;
  site.offer(
      {.description = "share out the `" + record.divisible + "` of " + site.shown() + " among two copies",
       .edits = {{{set->parts[half - 1].span.end, set->parts[half].span.begin}, seam}}});
}

}  // namespace

std::unique_ptr<Transform> make_permute_set() {
  return make_data_rewrite(
      {.name = "permute-set",
       .summary = "Reverses or rotates an array of facts that is a set",
       .soundness = "the description of the facts says that the order of this array means nothing",
       .aspects = {"order"},
       .guards = {&guards::duplicate_key, &guards::twin_record, &guards::fixed_position},
       .examples = {{"seed.facts.json",
                     "{\"services\": [\n  {\"name\": \"Cache\"},\n  {\"name\": \"Db\"}\n]}\n",
                     "{\"services\": [\n  {\"name\": \"Db\"},\n  {\"name\": \"Cache\"}\n]}\n"}}},
      permute_set);
}

std::unique_ptr<Transform> make_reorder_keys() {
  return make_data_rewrite(
      {.name = "reorder-keys",
       .summary = "Reverses or rotates the keys of a record of facts",
       .soundness = "the keys differ from each other, and the order of a JSON object means nothing",
       .aspects = {"order"},
       .guards = {&guards::duplicate_key},
       .examples = {{"seed.facts.json",
                     "{\"services\": [\n  {\"name\": \"Db\", \"lifetime\": \"scoped\"}\n]}\n",
                     "{\"services\": [\n  {\"lifetime\": \"scoped\", \"name\": \"Db\"}\n]}\n"}}},
      reorder_keys);
}

std::unique_ptr<Transform> make_swap_arms() {
  return make_data_rewrite(
      {.name = "swap-arms",
       .summary = "Exchanges the arms of a conditional in facts that has no condition",
       .soundness = "either arm may be taken, and nothing says which, so the paths through it are the same",
       .aspects = {"order"},
       .guards = {&guards::duplicate_key},
       .examples = {{"seed.facts.json",
                     "{\"functions\": [{\"name\": \"Run\", \"body\": [\n"
                     "  {\"op\": \"if\", \"then\": [{\"op\": \"return\"}], \"else\": []}\n]}]}\n",
                     "{\"functions\": [{\"name\": \"Run\", \"body\": [\n"
                     "  {\"op\": \"if\", \"else\": [{\"op\": \"return\"}], \"then\": []}\n]}]}\n"}}},
      swap_arms);
}

std::unique_ptr<Transform> make_split_record() {
  return make_data_rewrite(
      {.name = "split-record",
       .summary = "Shares out a set of independent facts among two copies of the record that holds it",
       .soundness =
           "the description of the facts says that each member counts alone, with the rest of its record",
       .aspects = {"size"},
       .guards = {&guards::duplicate_key, &guards::fixed_position},
       .examples = {{"seed.facts.json",
                     "{\"components\": [\n  {\"name\": \"View\", \"subscriptions\": [{\"line\": 1}, "
                     "{\"line\": 2}]}\n]}\n",
                     "{\"components\": [\n  {\"name\": \"View\", \"subscriptions\": [{\"line\": 1}]},\n"
                     "  {\"name\": \"View\", \"subscriptions\": [{\"line\": 2}]}\n]}\n"}}},
      split_record);
}

}  // namespace metamorphic
