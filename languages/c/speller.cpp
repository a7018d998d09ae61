#include "languages/c_family/speller.hpp"

#include <algorithm>
#include <utility>

#include "languages/c/unit.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// None of these is a keyword in any edition of C.
const WordSet& cpp_keywords() {
  static const WordSet words(
      "this throw operator new delete class template try catch namespace using typename private public "
      "protected "
      "friend virtual explicit mutable export noexcept decltype typeid and or not xor concept requires "
      "co_await "
      "static_cast");
  return words;
}

const WordSet& library_functions() {
  static const WordSet words(
      "free malloc realloc printf strlen strcpy memcpy memset exit abort fopen fclose rand system getenv "
      "atoi gets "
      "strtok time read close");
  return words;
}

/// A compiler never emits a call to these, so a file may have its own.
const WordSet& replaceable_functions() {
  static const WordSet words("fopen fclose rand system getenv atoi gets strtok time read close");
  return words;
}

class CSpeller final : public FamilySpeller {
 public:
  explicit CSpeller(Unit& unit)
      : FamilySpeller(unit), headers_(unit.headers), exported_(std::move(unit.exported)) {
    for (std::size_t index = 0; index < unit.roles.size(); ++index) {
      if (unit.roles[index].kind == Role::Kind::member) members_.push_back(unit.code[index].text);
    }
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    return {
        {"a C++ keyword", cpp_keywords().list(), true, {"throw", "operator"}, {"not", "and", "xor", "or"}},
        {"a library function", library_functions().list()},
        {"a field", members_}};
  }

 private:
  [[nodiscard]] bool is_keyword(std::string_view name) const override { return keywords().contains(name); }

  [[nodiscard]] bool is_taken(const NameTable& names, const Binding& binding,
                              std::string_view name) const override {
    // C++ may include a header of C too.
    return (headers_.seed_is_one() && cpp_keywords().contains(name)) ||
           (binding.scope == NameTable::file && !is_free_at_file_scope(binding, name)) ||
           (may_be_type(names, name) && is_declared_without_type(names, binding));
  }

  /// An exported name would displace a library function of that name, and none of those starts with a z.
  [[nodiscard]] bool is_free_at_file_scope(const Binding& binding, std::string_view name) const {
    if (headers_.mentions(name) || name.starts_with('_') || is_known_to_the_implementation(name))
      return false;
    if (exported_.contains(binding.name))
      return name.starts_with('z') || name.starts_with('Z') || cpp_keywords().contains(name);
    return !library_functions().contains(name) || replaceable_functions().contains(name);
  }

  [[nodiscard]] bool may_be_type(const NameTable& names, std::string_view name) const {
    const auto own = names.declared_in(NameTable::file, name);
    return (own ? names.binding(*own).kind : headers_.declared(name).kind) == BindingKind::type;
  }

  /// In `f(a, b)` and in `f(int (a))` a type's name would be read as a type.
  [[nodiscard]] bool is_declared_without_type(const NameTable& names, const Binding& binding) const {
    const std::string& text = source();
    const std::size_t before =
        text.find_last_not_of(" \t\r\n", names.uses()[binding.uses.front()].span.begin - 1);
    return binding.kind == BindingKind::parameter &&
           std::string_view("(,/").find(text[before]) != std::string_view::npos;
  }

  const Headers& headers_;
  std::unordered_set<std::string> exported_;
  std::vector<std::string_view> members_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<const CSpeller>(unit);
}

}  // namespace metamorphic::c
