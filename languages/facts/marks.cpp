#include "languages/facts/marks.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "languages/facts/json.hpp"

namespace metamorphic::facts {
namespace {

void pin_datum(Datum& datum, const Guard& guard) {
  if (datum.pin == nullptr) datum.pin = &guard;
}

void pin_sets_in(Datum& datum, const Guard& guard) {
  if (datum.kind == Datum::Kind::set) pin_datum(datum, guard);
  for (Datum& part : datum.parts) pin_sets_in(part, guard);
}

/// Readers differ in which of two equal keys they keep, so nothing in such a record is known to count.
void pin_duplicate_keys(Datum& datum, bool is_doubtful) {
  if (datum.kind == Datum::Kind::record) {
    std::set<std::string_view> keys;
    for (const Datum& field : datum.parts) is_doubtful |= !keys.insert(field.text).second;
  }
  if (is_doubtful) pin_datum(datum, guards::duplicate_key);
  for (Datum& part : datum.parts) pin_duplicate_keys(part, is_doubtful);
}

/// Empty if the key is absent.
std::string text_at(const Datum& record, std::string_view key) {
  const Datum* value = record.value_of(key);
  return value != nullptr ? value->text : "";
}

void mark_set(Datum& set, const FactsDescription::Set& rule) {
  set.kind = Datum::Kind::set;
  std::set<std::string> keys;
  for (const Datum& member : set.parts) {
    if (!rule.unique.empty() && !keys.insert(text_at(member, rule.unique)).second)
      pin_datum(set, guards::duplicate_key);
    if (!rule.required.empty() && member.value_of(rule.required) == nullptr)
      pin_datum(set, guards::fixed_position);
  }
}

void mark_divisible(Datum& datum, const std::set<const Datum*>& divisible) {
  for (Datum& part : datum.parts) {
    mark_divisible(part, divisible);
    if (datum.kind != Datum::Kind::set || part.kind != Datum::Kind::record) continue;
    for (const Datum& field : part.parts) {
      if (divisible.contains(&field.parts.front())) part.divisible = std::max(part.divisible, field.text);
    }
  }
}

void mark_sets(Datum& root, const FactsDescription& description) {
  std::set<const Datum*> divisible;
  for (const FactsDescription::Set& rule : description.sets) {
    for (Datum* set : select(root, rule.paths)) {
      if (set->kind != Datum::Kind::list && set->kind != Datum::Kind::set) continue;
      mark_set(*set, rule);
      if (rule.is_divisible) divisible.insert(set);
    }
  }
  mark_divisible(root, divisible);
}

void mark_arms(Datum& record, const FactsDescription::Conditional& rule) {
  const auto has = [&](const std::string& key) { return record.value_of(key) != nullptr; };
  if (record.kind != Datum::Kind::record || !(rule.are_arms_optional || std::ranges::all_of(rule.arms, has)))
    return;
  for (Datum& field : record.parts) {
    if (field.text == rule.arms.at(0)) field.other_arm = rule.arms.at(1);
    if (field.text == rule.arms.at(1)) field.other_arm = rule.arms.at(0);
  }
}

void find_twins(Datum& root, const FactsDescription::Twins& rule, FirstTwins& twins) {
  std::map<std::vector<std::string>, Datum*> first_with;
  for (Datum* record : select(root, rule.paths)) {
    std::vector<std::string> values;
    values.reserve(rule.keys.size());
    for (const std::string& key : rule.keys) values.push_back(text_at(*record, key));
    const auto [first, is_new] = first_with.try_emplace(values, record);
    if (is_new) continue;
    twins.emplace(record, first->second);
    pin_sets_in(*first->second, guards::twin_record);
    pin_sets_in(*record, guards::twin_record);
  }
}

}  // namespace

FirstTwins mark_data(Datum& root, const FactsDescription& description) {
  pin_duplicate_keys(root, false);
  mark_sets(root, description);
  for (const FactsDescription::Conditional& rule : description.conditionals) {
    for (Datum* record : select(root, rule.paths)) mark_arms(*record, rule);
  }
  for (const FactsDescription::Inert& rule : description.inert) {
    for (Datum* list : select(root, rule.paths)) {
      if (list->kind == Datum::Kind::list || list->kind == Datum::Kind::set)
        list->inert.insert(list->inert.end(), rule.records.begin(), rule.records.end());
    }
  }
  FirstTwins twins;
  for (const FactsDescription::Twins& rule : description.twins) find_twins(root, rule, twins);
  return twins;
}

}  // namespace metamorphic::facts
