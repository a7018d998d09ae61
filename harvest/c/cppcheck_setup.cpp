#include "harvest/c/cppcheck_setup.hpp"

#include <map>

#include <fmt/core.h>
#include <re2/re2.h>

#include "drivers/text.hpp"
#include "harvest/c/case_files.hpp"

namespace metamorphic::c_tests {
namespace {

using Spellings = std::map<std::string_view, std::string_view>;

const Spellings& platforms() {
  static const Spellings all{
      {"Native", ""},     {"Unspecified", "unspecified"}, {"Win32A", "win32A"}, {"Win32W", "win32W"},
      {"Win64", "win64"}, {"Unix32", "unix32"},           {"Unix64", "unix64"}};
  return all;
}

const Spellings& standards() {
  static const Spellings all{{"C89", "c89"},     {"C99", "c99"},     {"C11", "c11"},     {"C17", "c17"},
                             {"C23", ""},        {"CLatest", ""},    {"CPP03", "c++03"}, {"CPP11", "c++11"},
                             {"CPP14", "c++14"}, {"CPP17", "c++17"}, {"CPP20", "c++20"}, {"CPP23", "c++2b"},
                             {"CPP26", "c++2b"}, {"CPPLatest", ""}};
  return all;
}

/// Whether the qualified name that ends here is an operand of `==` or `!=`, and so sets nothing.
bool is_compared(Tokens code, std::size_t index) {
  while (index >= 3 && code[index - 1].text == ":" && code[index - 2].text == ":") index -= 3;
  return text_at(code, index - 1) == "==" || text_at(code, index - 2) == "!";
}

}  // namespace

void CppcheckSetup::absorb(Tokens code, const Lookup& lookup) {
  static const RE2 library(R"re("(\w[\w+-]*)\.cfg")re");
  for (std::size_t index = 0; index < code.size(); ++index) {
    const std::string_view text = code[index].text;
    const std::string_view before = text_at(code, index - 1);
    if (std::string name; code[index].kind == Token::Kind::string) {
      if (RE2::FullMatch({text.data(), text.size()}, library, &name) && name != "std") libraries.insert(name);
    } else if (text == "true" || text == "false") {
      // As in `cpp = false`, and in the tokenizer's arguments `*this, false`.
      const std::string_view subject = text_at(code, index - 2);
      if ((subject == "cpp" && before == "=") || (subject == "this" && before == ","))
        is_cpp = text == "true";
    } else if (before == ":" && platforms().contains(text)) {
      if (!is_compared(code, index)) platform = platforms().at(text);
    } else if (before == ":" && standards().contains(text)) {
      if (!is_compared(code, index))
        (text.starts_with("CPP") ? cpp_standard : c_standard) = standards().at(text);
    } else if (code[index].is_word() && before != "." && before != "->") {
      if (const CppcheckSetup* named = lookup(text)) absorb(*named);
    }
  }
}

void CppcheckSetup::absorb(const CppcheckSetup& later) {
  if (later.is_cpp) is_cpp = later.is_cpp;
  libraries.insert(later.libraries.begin(), later.libraries.end());
  for (const auto part :
       {&CppcheckSetup::platform, &CppcheckSetup::c_standard, &CppcheckSetup::cpp_standard}) {
    if (later.*part) this->*part = later.*part;
  }
}

void CppcheckSetup::apply_to(TestCase& one) const {
  one.seed.name = is_cpp.value_or(true) ? "test.cpp" : "test.c";
  for (const std::string& name : libraries) one.arguments.push_back("--library=" + name);
  if (!platform.value_or("").empty()) one.arguments.push_back("--platform=" + *platform);
  if (!one.arguments.empty()) one.details["settings"] = builder_calls_for(one.arguments);
  // As a flag it also tells steps what they may write.
  if (const std::string standard = (is_cpp.value_or(true) ? cpp_standard : c_standard).value_or("");
      !standard.empty())
    add_compile_database(one, {"-std=" + standard});
}

std::string builder_calls_for(const std::vector<std::string>& arguments) {
  static const RE2 libraries(R"(--library=([\w+,-]+)(?:\.cfg)?)");
  std::string calls;
  for (const std::string& argument : arguments) {
    if (std::string names; RE2::FullMatch(argument, libraries, &names)) {
      for (const std::string_view name : split(names, ','))
        calls += fmt::format(".library(\"{}.cfg\")", name);
    }
    for (const auto& [type, name] : platforms()) {
      if (argument == fmt::format("--platform={}", name))
        calls += fmt::format(".platform(Platform::Type::{})", type);
    }
  }
  return calls;
}

}  // namespace metamorphic::c_tests
