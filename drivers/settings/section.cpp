#include "drivers/settings/section.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "core/support/errors.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

struct Document {
  toml::table root;
  std::string file;
  std::string folder;
};

std::optional<int> integer_between(const toml::node& node, int least, int most) {
  const auto* number = node.as_integer();
  if (number == nullptr || number->get() < least || number->get() > most) return std::nullopt;
  return static_cast<int>(number->get());
}

/// Where the string or comment that starts at `at` has its last byte.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
  if (text[at] == '#') return std::min(text.find('\n', at), text.size()) - 1;
  const char quote = text[at];
  const std::string mark(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (at += mark.size(); at < text.size() && !text.substr(at).starts_with(mark); ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  // A string of several lines may end in quotes of its own.
  return mark.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

/// toml++ limits the nesting of values but not that of dotted keys, and walks both by recursion.
void require_short_keys(std::string_view text, const std::string& file) {
  constexpr int max_key_parts = 16;
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"' || byte == '\'' || byte == '#') at = end_of_literal(text, at);
    if (byte == '\n' || byte == '=' || byte == ',') parts = 1;
    if (byte != '.' || ++parts <= max_key_parts) continue;
    throw UsageError(fmt::format("{}:{}: a key has more than the limit of {} parts", file,
                                 std::ranges::count(text.substr(0, at), '\n') + 1, max_key_parts));
  }
}

}  // namespace

struct Section::Table {
  std::shared_ptr<const Document> document;
  const toml::table* entries = nullptr;

  [[nodiscard]] Section inner(const toml::table& table) const {
    return Section(std::make_shared<Table>(Table{document, &table}));
  }
};

Section Section::parse(std::string_view text, const std::string& file, const std::string& folder) {
  // The parser reads ahead, and would name an earlier line.
  if (const std::size_t line = first_line_not_utf8(text))
    throw UsageError(fmt::format("{}:{}: this line is not UTF-8; save the file as UTF-8", file, line));
  require_short_keys(text, file);
  try {
    const auto document = std::make_shared<Document>(Document{toml::parse(text), file, folder});
    return Table{document}.inner(document->root);
  } catch (const toml::parse_error& error) {
    throw UsageError(fmt::format("{}:{}: {}", file, error.source().begin.line, error.description()));
  }
}

void Section::fail(std::string_view key, std::string_view message) const {
  const toml::node* value = table_->entries->get(key);
  const toml::source_region& place = value != nullptr ? value->source() : table_->entries->source();
  throw UsageError(fmt::format("{}:{}: {}", table_->document->file, place.begin.line, message));
}

void Section::check(std::string_view key, const std::function<void()>& action) const {
  try {
    action();
  } catch (const UsageError& error) {
    fail(key, error.what());
  }
}

void Section::allow(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : *table_->entries) {
    if (std::ranges::count(keys, key.str()) == 0) fail(key.str(), unknown_name("key", key.str(), keys));
  }
}

std::vector<std::string> Section::keys() const {
  std::vector<std::string> all;
  for (const auto& [key, value] : *table_->entries) all.emplace_back(key.str());
  return all;
}

bool Section::has(std::string_view key) const {
  return table_->entries->contains(key);
}

bool Section::read(std::string_view key, std::string& target) const {
  if (!has(key)) return false;
  const auto* text = table_->entries->get_as<std::string>(key);
  if (text == nullptr) fail(key, fmt::format("'{}' must be a string", key));
  target = text->get();
  return true;
}

bool Section::read(std::string_view key, std::vector<std::string>& target) const {
  if (!has(key)) return false;
  const auto* list = table_->entries->get_as<toml::array>(key);
  if (list == nullptr || !(list->empty() || list->is_homogeneous(toml::node_type::string))) {
    fail(key, fmt::format("'{}' must be a list of strings", key));
  }
  target.clear();
  for (const toml::node& element : *list) target.push_back(element.as_string()->get());
  return true;
}

bool Section::read_one_or_more(std::string_view key, std::vector<std::string>& target) const {
  const auto* text = table_->entries->get_as<std::string>(key);
  if (text == nullptr) return read(key, target);
  target = {text->get()};
  return true;
}

bool Section::read(std::string_view key, bool& target) const {
  if (!has(key)) return false;
  const auto* flag = table_->entries->get_as<bool>(key);
  if (flag == nullptr) fail(key, fmt::format("'{}' must be true or false", key));
  target = flag->get();
  return true;
}

bool Section::read(std::string_view key, std::optional<Pattern>& target) const {
  std::string expression;
  if (!read(key, expression)) return false;
  check(key, [&] { target.emplace(expression); });
  return true;
}

bool Section::read(std::string_view key, std::map<std::string, std::string>& target) const {
  const std::optional<Section> inner = table(key);
  if (!inner) return false;
  for (const auto& [name, value] : *inner->table_->entries)
    inner->read(name.str(), target[std::string(name.str())]);
  return true;
}

bool Section::read(std::string_view key, int& target, int least, int most) const {
  if (!has(key)) return false;
  const std::optional<int> number = integer_between(table_->entries->at(key), least, most);
  if (!number) fail(key, fmt::format("'{}' must be a whole number from {} to {}", key, least, most));
  target = *number;
  return true;
}

bool Section::read(std::string_view key, std::vector<int>& target, int least, int most) const {
  if (!has(key)) return false;
  const std::string complaint =
      fmt::format("'{}' must be a list of whole numbers from {} to {}", key, least, most);
  const auto* list = table_->entries->get_as<toml::array>(key);
  if (list == nullptr) fail(key, complaint);
  target.clear();
  for (const toml::node& element : *list) {
    const std::optional<int> number = integer_between(element, least, most);
    if (!number) fail(key, complaint);
    target.push_back(*number);
  }
  return true;
}

std::optional<std::size_t> Section::choice(std::string_view key,
                                           const std::vector<std::string>& names) const {
  std::string name;
  if (!read(key, name)) return std::nullopt;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail(key, unknown_name(key, name, names));
  return static_cast<std::size_t>(found - names.begin());
}

std::optional<Section> Section::table(std::string_view key) const {
  if (!has(key)) return std::nullopt;
  const auto* inner = table_->entries->get_as<toml::table>(key);
  if (inner == nullptr) fail(key, fmt::format("'{}' must be a table", key));
  return table_->inner(*inner);
}

std::vector<Section> Section::tables(std::string_view key) const {
  if (!has(key)) return {};
  const auto* list = table_->entries->get_as<toml::array>(key);
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    fail(key, fmt::format("'{}' must be a list of tables, each headed by double brackets", key));
  }
  std::vector<Section> sections;
  for (const toml::node& element : *list) sections.push_back(table_->inner(*element.as_table()));
  return sections;
}

std::vector<std::pair<std::string, Section>> Section::named_tables(std::string_view key) const {
  const std::optional<Section> outer = table(key);
  if (!outer) return {};
  std::vector<std::pair<std::string, Section>> sections;
  for (const auto& [name, value] : *outer->table_->entries) {
    if (const auto inner = outer->table(name.str())) sections.emplace_back(name.str(), *inner);
  }
  return sections;
}

const std::string& Section::folder() const {
  return table_->document->folder;
}

std::string Section::program(const std::string& name) const {
  return name.find('/') == std::string::npos ? name : (std::filesystem::path(folder()) / name).string();
}

std::string Section::canonical_text_without(std::string_view key) const {
  toml::table entries = *table_->entries;
  entries.erase(key);
  std::ostringstream text;
  text << toml::json_formatter(entries);
  return text.str();
}

}  // namespace metamorphic
