// Puts a record that means nothing at either end of an array of facts.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "transforms/support/data_rewrite.hpp"

namespace metamorphic {
namespace {

/// No string of the file holds it, and no step at another site gets it.
std::string unheard_name(const DataSite& site) {
  // Each list has its own number, which unlike its offset does not depend on how the file was saved.
  const std::string_view before = std::string_view(site.model.text()).substr(0, site.datum.span.begin);
  std::string name = fmt::format("Inert{}", std::ranges::count(before, '[') + 1);
  const auto is_heard = [&] {
    // An escape may hide a name from a search of the text.
    return site.model.text().find(name) != std::string::npos ||
           std::ranges::count(site.model.names.bindings(), name, &Binding::name) > 0;
  };
  while (is_heard()) name += 'x';
  return name;
}

std::string with_fresh_name(std::string record, const std::string& name) {
  constexpr std::string_view placeholder = "{fresh}";
  for (std::size_t at = record.find(placeholder); at != std::string::npos; at = record.find(placeholder, at))
    record.replace(at, placeholder.size(), name);
  return record;
}

void add_inert_record(const DataSite& site) {
  const Datum& list = site.datum;
  if (list.inert.empty()) return;
  const std::string name = unheard_name(site);
  for (std::size_t index = 0; index < list.inert.size(); ++index) {
    const std::string record = with_fresh_name(list.inert[index], name);
    const auto offer = [&](std::string_view end, Offset at, std::string text) {
      site.offer({.argument = fmt::format("{} {}", end, index + 1),
                  .description = fmt::format("put an inert record {} in {}", end, site.shown()),
                  .names = {name},
                  .edits = {{.target = {at, at}, .text = std::move(text), .is_own = true}}});
    };
    if (list.parts.empty()) {
      offer("first", list.span.begin + 1, record);
      continue;
    }
    offer("first", list.parts.front().span.begin, record + site.separator_at(list.parts.front()));
    offer("last", list.parts.back().span.end, site.separator_at(list.parts.back()) + record);
  }
}

}  // namespace

std::unique_ptr<Transform> make_add_inert_record() {
  return make_data_rewrite(
      {.name = "add-inert-record",
       .summary = "Adds a record to facts that says nothing about the others",
       .soundness = "the description of the facts calls the record inert, and its names occur nowhere else",
       .aspects = {"size"},
       .guards = {&guards::duplicate_key, &guards::twin_record, &guards::fixed_position},
       .examples =
           {{"seed.facts.json", "{\"functions\": [\n  {\"name\": \"Run\"}\n]}\n",
             "{\"functions\": [\n  {\"name\": \"Inert1\", \"body\": []},\n  {\"name\": \"Run\"}\n]}\n"}}},
      add_inert_record);
}

}  // namespace metamorphic
