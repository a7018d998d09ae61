#include "drivers/toolchains/c_assembly.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <tuple>

#include "drivers/text.hpp"

namespace metamorphic {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_symbol_byte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '.' || byte == '$' || byte >= 0x80;
}

/// Symbols, strings and single signs. A register or a relocation keeps its `%` or `@`, so it is no symbol.
Tokens tokens_of(std::string_view line) {
  Tokens tokens;
  for (std::size_t at = 0; (at = line.find_first_not_of(" \t\r", at)) != std::string_view::npos;) {
    const std::string_view rest = line.substr(at);
    // On ARM, `#1` is a number.
    if (rest.starts_with("# ") || rest.starts_with("//") || (tokens.empty() && rest[0] == '#')) break;
    std::size_t size = 1;
    if (rest[0] == '"') {
      while (size < rest.size() && rest[size] != '"') size += rest[size] == '\\' ? 2 : 1;
      ++size;
    } else if (rest[0] == '%' || rest[0] == '@' || (rest[0] != '$' && is_symbol_byte(rest[0]))) {
      while (size < rest.size() && is_symbol_byte(rest[size])) ++size;
    }
    at += tokens.emplace_back(rest.substr(0, size)).size();
  }
  return tokens;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_label(const Tokens& line) {
  return line.size() > 1 && line[1] == ":";
}

/// The assembly in parts that may move: a function, a datum, or what a section holds without a name.
class Parts {
 public:
  explicit Parts(std::string_view assembly) {
    for (const std::string_view line : split(assembly, '\n')) {
      if (Tokens tokens = tokens_of(line); !tokens.empty()) take(std::move(tokens));
    }
    for (auto& [symbol, lines] : attributes_) {
      const auto home = homes.find(symbol);
      std::vector<Tokens>& part = parts[home != homes.end() ? home->second : root_named(std::string(symbol))];
      part.insert(part.end(), lines.begin(), lines.end());
    }
    for (const std::string_view symbol : exported_) {
      const auto home = homes.find(symbol);
      if (home == homes.end()) continue;
      roots.emplace(symbol, home->second);
      homes.erase(home);
    }
  }

  std::vector<std::vector<Tokens>> parts;
  /// The part that defines each local symbol.
  std::map<std::string_view, std::size_t> homes;
  /// The parts that count although no other names them.
  std::map<std::string, std::size_t> roots;

 private:
  void take(Tokens line) {
    const std::string_view first = line[0];
    if (is_one_of(first, {".file", ".ident", ".size", ".addrsig", ".addrsig_sym"})) return;
    if (is_one_of(first, {".text", ".data", ".bss", ".section"})) return enter(std::move(line));
    if (is_one_of(first, {".align", ".p2align", ".balign"})) return alignment_.push_back(std::move(line));
    if (line.size() == 1) return append(std::move(line));
    if (is_one_of(first, {".globl", ".weak", ".local", ".hidden", ".protected", ".internal", ".type"})) {
      if (first == ".globl" || first == ".weak") exported_.insert(line[1]);
      return attributes_[line[1]].push_back(line);
    }
    if (is_one_of(first, {".comm", ".lcomm", ".set"})) {
      const auto known = attributes_.find(line[1]);
      if (first == ".comm" && (known == attributes_.end() || known->second.back()[0] != ".local"))
        exported_.insert(line[1]);
      homes[line[1]] = parts.size();
      return parts.push_back({std::move(line)});
    }
    if (is_label(line)) define(first);
    append(std::move(line));
  }

  /// A function goes on after its jump table, which lies in another section.
  void enter(Tokens directive) {
    section_ = directive[0] == ".section" && directive.size() > 1 ? directive[1] : directive[0];
    // Only the first directive of a section needs its flags.
    sections_.try_emplace(section_, std::move(directive));
    if (!section_.starts_with(".text")) open_.erase(section_);
  }

  /// Labels in code, and in a table of handlers, are places inside one part.
  void define(std::string_view label) {
    // One of an `asm` statement may have any name, but is no function.
    const bool is_inner = (label.starts_with(".L") || !attributes_.contains(label)) &&
                          (section_.starts_with(".text") || section_.starts_with(".gcc_except_table"));
    if (!is_inner || !open_.contains(section_)) {
      open_[section_] = parts.size();
      parts.push_back({sections_[section_]});
    }
    homes[label] = open_[section_];
  }

  void append(Tokens line) {
    const auto open = open_.find(section_);
    std::vector<Tokens>& part =
        parts[open != open_.end() ? open->second : root_named(" " + std::string(section_))];
    part.insert(part.end(), alignment_.begin(), alignment_.end());
    alignment_.clear();
    part.push_back(std::move(line));
  }

  std::size_t root_named(const std::string& name) {
    const auto [root, is_new] = roots.try_emplace(name, parts.size());
    if (is_new) parts.emplace_back();
    return root->second;
  }

  std::string_view section_ = ".text";
  std::map<std::string_view, Tokens> sections_{{".text", {".text"}}};
  std::map<std::string_view, std::size_t> open_;
  std::vector<Tokens> alignment_;
  std::map<std::string_view, std::vector<Tokens>> attributes_;
  std::set<std::string_view> exported_;
};

/// A part, with what `name_for` gives for each local symbol.
template <typename NameFor>
std::string listing_of(const Parts& all, std::size_t part, const NameFor& name_for) {
  std::string text;
  for (const Tokens& line : all.parts[part]) {
    for (std::size_t index = 0; index < line.size(); ++index) {
      // A static function may be called `add`.
      const auto home = index > 0 || is_label(line) ? all.homes.find(line[index]) : all.homes.end();
      home != all.homes.end() ? text += '\0' + name_for(home->first, home->second) : text += line[index];
      text += ' ';
    }
    text += '\n';
  }
  return text;
}

using Numbers = std::map<std::string_view, std::size_t>;

std::string number_of(std::string_view symbol, Numbers& numbers) {
  return std::to_string(numbers.try_emplace(symbol, numbers.size()).first->second);
}

}  // namespace

NamelessAssembly::NamelessAssembly(std::string_view assembly) {
  const Parts all(assembly);
  std::vector<bool> is_reached(all.parts.size());
  std::vector<std::size_t> order;
  const auto reach = [&](std::size_t part) {
    if (!is_reached[part]) order.push_back(part);
    is_reached[part] = true;
  };
  for (const auto& [name, part] : all.roots) {
    reached += name + '\n';
    reach(part);
  }
  Numbers numbers;
  std::size_t listed = 0;
  const auto list_reached = [&] {
    while (listed < order.size()) {
      reached += listing_of(all, order[listed++], [&](std::string_view symbol, std::size_t home) {
        reach(home);
        return number_of(symbol, numbers);
      });
    }
  };
  list_reached();
  // Nothing leads to the others, so they go by what they hold.
  std::vector<std::tuple<std::string, std::size_t, bool>> others;
  for (std::size_t part = 0; part < all.parts.size(); ++part) {
    if (is_reached[part]) continue;
    Numbers own;
    bool stands_alone = true;
    std::string text = listing_of(all, part, [&](std::string_view symbol, std::size_t home) {
      stands_alone &= home == part;
      return number_of(symbol, own);
    });
    others.emplace_back(std::move(text), part, stands_alone);
  }
  std::ranges::sort(others);
  for (const auto& [text, part, stands_alone] : others) {
    if (!stands_alone) reach(part);
    list_reached();
  }
  for (auto& [text, part, stands_alone] : others) {
    if (!is_reached[part]) unreached.push_back(std::move(text));
  }
}

bool NamelessAssembly::is_kept_by(const NamelessAssembly& other) const {
  return reached == other.reached && std::ranges::includes(other.unreached, unreached);
}

}  // namespace metamorphic
