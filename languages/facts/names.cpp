#include "languages/facts/names.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace metamorphic::facts {
namespace {

using Rule = FactsDescription::Names;

/// The described namespaces are numbered from here, clear of those that the model names.
constexpr std::size_t first_space = 16;

std::size_t prefix_size(std::string_view text, const Rule& rule) {
  for (const std::string& prefix : rule.prefixes) {
    if (!prefix.empty() && text.starts_with(prefix)) return prefix.size();
  }
  return 0;
}

class NameFinder {
 public:
  NameFinder(Json& json, const FirstTwins& twins)
      : json_(json), twins_(twins), names_(static_cast<Offset>(json.tree->text().size())) {}

  /// All declarations come first, since they decide what kind of binding a name is.
  void add_namespace(const Rule& rule, std::size_t number) {
    const auto space = static_cast<NameSpace>(first_space + number);
    const std::vector<std::pair<Datum*, ScopeId>> scopes = scopes_of(rule);
    for (const bool declares : {true, false}) {
      for (const auto& [record, scope] : scopes) {
        for (const Datum* value : select(*record, declares ? rule.declared : rule.used))
          add_value(*value, rule, {.kind = kind_of(rule, declares), .space = space, .scope = scope},
                    declares);
      }
    }
  }

  NameTable finish() {
    names_.seal();
    return std::move(names_);
  }

 private:
  /// Twins share a scope, so that a rename neither makes their findings equal nor tells them apart.
  std::vector<std::pair<Datum*, ScopeId>> scopes_of(const Rule& rule) {
    if (rule.scopes.empty()) return {{&json_.root, NameTable::file}};
    std::vector<std::pair<Datum*, ScopeId>> scopes;
    for (Datum* record : select(json_.root, rule.scopes)) {
      const auto twin = twins_.find(record);
      const auto [entry, is_new] = scope_ids_.try_emplace(twin != twins_.end() ? twin->second : record);
      if (is_new) entry->second = names_.add_scope(ScopeKind::function, NameTable::file, record->span);
      scopes.emplace_back(record, entry->second);
    }
    return scopes;
  }

  static BindingKind kind_of(const Rule& rule, bool declares) {
    if (!declares && !rule.is_closed) return BindingKind::external;
    return rule.scopes.empty() ? BindingKind::label : BindingKind::variable;
  }

  void add_value(const Datum& value, const Rule& rule, const Binding& model, bool declares) {
    if (value.is_collection() || (value.kind == Datum::Kind::atom && value.text == "null")) return;
    const std::string_view text = value.text;
    std::size_t begin = 0;
    while (const std::size_t size = prefix_size(text.substr(begin), rule)) begin += size;
    while (begin < text.size()) {
      const std::size_t end =
          rule.separator.empty() ? text.size() : std::min(text.find(rule.separator, begin), text.size());
      if (end > begin) {
        Binding binding = model;
        binding.name = text.substr(begin, end - begin);
        add_name(value, spelling_of(*json_.tree, value, begin, end), rule, std::move(binding), declares);
      }
      begin = end + rule.separator.size();
    }
  }

  void add_name(const Datum& value, Span span, const Rule& rule, Binding binding, bool declares) {
    const bool is_reserved = rule.reserved && rule.reserved->found_in(binding.name);
    const ScopeId scope = binding.scope;
    const BindingId id = names_.declare(std::move(binding));
    if (is_reserved) names_.pin(id, guards::fixed_name);
    if (value.pin != nullptr) names_.pin(id, guards::ambiguous_binding);

    // Two paths may lead to one string. In two namespaces or scopes, it cannot follow a rename in either.
    bool is_first = true;
    for (const Use& earlier : uses_in_[&value]) {
      if (!earlier.span.overlaps(span)) continue;
      if (earlier.binding == id) return;
      names_.pin(earlier.binding, guards::ambiguous_binding);
      names_.pin(id, guards::ambiguous_binding);
      is_first = false;
    }
    // A reader may turn a number into a name, but a rename cannot follow it there.
    const bool is_spelled = value.kind == Datum::Kind::string && is_first;
    names_.add_use(uses_in_[&value].emplace_back(Use{span, id, scope, is_spelled, declares}));
  }

  Json& json_;
  const FirstTwins& twins_;
  NameTable names_;
  std::map<const Datum*, ScopeId> scope_ids_;
  std::map<const Datum*, std::vector<Use>> uses_in_;
};

class FactsSpeller final : public Speller {
 public:
  FactsSpeller(std::shared_ptr<const FactsDescription> description, std::shared_ptr<const Datum> root)
      : description_(std::move(description)), root_(std::move(root)) {}

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const override {
    const Rule& rule =
        description_->names.at(static_cast<std::size_t>(names.binding(id).space) - first_space);
    const bool is_free = is_plain(name) && prefix_size(name, rule) == 0 &&
                         name.find_first_of(rule.separator) == std::string_view::npos &&
                         !(rule.reserved && rule.reserved->found_in(name));
    return is_free ? nullptr : &guards::reserved_name;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    std::set<std::string_view> strings;
    visit_data(*root_, [&](const Datum& datum, const std::vector<const Datum*>& /*outer*/) {
      if (datum.kind == Datum::Kind::string && is_plain(datum.text) &&
          datum.text.find(' ') == std::string::npos)
        strings.insert(datum.text);
    });
    return {
        {"a word that the analyzer may use itself", {description_->words.begin(), description_->words.end()}},
        {"a string elsewhere in the file", {strings.begin(), strings.end()}}};
  }

 private:
  /// Whether it can stand between quotes as it is. 0xED starts the halves of a surrogate pair, among others.
  static bool is_plain(std::string_view name) {
    return !name.empty() && std::ranges::none_of(name, [](unsigned char byte) {
      return byte < ' ' || byte == '"' || byte == '\\' || byte == 0xED;
    });
  }

  std::shared_ptr<const FactsDescription> description_;
  std::shared_ptr<const Datum> root_;
};

}  // namespace

NameTable find_names(Json& json, const FactsDescription& description, const FirstTwins& twins) {
  NameFinder finder(json, twins);
  for (std::size_t number = 0; number < description.names.size(); ++number)
    finder.add_namespace(description.names[number], number);
  return finder.finish();
}

std::shared_ptr<const Speller> make_speller(std::shared_ptr<const FactsDescription> description,
                                            std::shared_ptr<const Datum> root) {
  return std::make_shared<const FactsSpeller>(std::move(description), std::move(root));
}

}  // namespace metamorphic::facts
