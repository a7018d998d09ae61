#include "core/evidence/gate.hpp"

#include <algorithm>
#include <iterator>

#include "core/evidence/gaps.hpp"

namespace metamorphic {
namespace {

Measures measure_analyzer(const SweepRecord& record, std::size_t index) {
  const AnalyzerRecord& analyzer = record.analyzers[index];
  Measures measures{analyzer.version, record.tool.platform};
  std::size_t& measured = measures.at_least["functions-measured"];
  std::size_t& unverifiable = measures.at_most["unverifiable-objects"];
  for (const FileRecord& file : record.files) {
    const Check& check = file.checks[index];
    // A file that could not be divided into objects is one.
    if (file.objects.empty() && check.status == Status::unverifiable) ++unverifiable;
    for (const CodeObject& object : file.objects) {
      const Status status = object.checks[index].status;
      if (status == Status::measured && object.key != top_level_key) ++measured;
      if (status == Status::unverifiable || status == Status::nondeterministic) ++unverifiable;
    }
    if (check.status != Status::measured) continue;
    for (const auto& [code, count] : check.fired) measures.fired.insert(code);
    for (const auto& [transform, counts] : check.transforms) measures.steps[transform] += counts.steps;
  }
  std::erase_if(measures.steps, [](const auto& entry) { return entry.second == 0; });
  measures.at_least["rules-fired"] = measures.fired.size();
  if (!analyzer.rules.empty()) measures.at_most["dead-rules"] = dead_rules(record, analyzer).size();
  return measures;
}

std::optional<std::size_t> count_in(const Counts& counts, const std::string& name) {
  const auto found = counts.find(name);
  return found != counts.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<Breach> breaches_by(const std::string& analyzer, const Measures& limits, const Measures& today) {
  std::vector<Breach> breaches;
  const auto check_floors = [&](const Counts& floors, const Counts& values, const std::string& prefix) {
    for (const auto& [name, floor] : floors) {
      const std::size_t value = count_in(values, name).value_or(0);
      if (value < floor) breaches.push_back({Breach::Of::floor, analyzer, prefix + name, floor, value});
    }
  };
  check_floors(limits.at_least, today.at_least, "");
  check_floors(limits.steps, today.steps, "steps of ");
  for (const auto& [name, ceiling] : limits.at_most) {
    const std::optional<std::size_t> value = count_in(today.at_most, name);
    if (!value || *value > ceiling) breaches.push_back({Breach::Of::ceiling, analyzer, name, ceiling, value});
  }
  for (Breach& breach : breaches) {
    if (breach.measure == "rules-fired" || breach.measure == "dead-rules")
      std::ranges::set_difference(limits.fired, today.fired, std::back_inserter(breach.silent));
  }
  return breaches;
}

bool limits_nothing(const Measures& limits) {
  return limits.at_least.empty() && limits.steps.empty() && limits.at_most.empty();
}

}  // namespace

Floors measure(const SweepRecord& record) {
  Floors today;
  for (std::size_t index = 0; index < record.analyzers.size(); ++index)
    today[record.analyzers[index].name] = measure_analyzer(record, index);
  return today;
}

std::vector<Breach> breaches_of(const Floors& floors, const Floors& today) {
  std::vector<Breach> breaches;
  for (const auto& [analyzer, limits] : floors) {
    if (!today.contains(analyzer)) breaches.push_back({Breach::Of::missing_analyzer, analyzer});
  }
  for (const auto& [analyzer, values] : today) {
    const auto limits = floors.find(analyzer);
    if (limits == floors.end() || limits_nothing(limits->second)) {
      breaches.push_back({Breach::Of::missing_floors, analyzer});
      continue;
    }
    const std::vector<Breach> own = breaches_by(analyzer, limits->second, values);
    breaches.insert(breaches.end(), own.begin(), own.end());
  }
  return breaches;
}

Floors tightened(Floors floors, const Floors& today) {
  for (const auto& [analyzer, values] : today) {
    Measures& limits = floors[analyzer];
    // While an old limit stands, so does the word on where it was measured.
    if (breaches_by(analyzer, limits, values).empty()) {
      limits = values;
      continue;
    }
    limits.fired.insert(values.fired.begin(), values.fired.end());
    for (const auto& [name, value] : values.at_least)
      limits.at_least[name] = std::max(limits.at_least[name], value);
    for (const auto& [name, value] : values.steps) limits.steps[name] = std::max(limits.steps[name], value);
    for (const auto& [name, value] : values.at_most)
      limits.at_most[name] = std::min(count_in(limits.at_most, name).value_or(value), value);
  }
  return floors;
}

}  // namespace metamorphic
