#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/text.hpp"
#include "core/support/embedded_file.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"

namespace metamorphic {

/// The files of docs/examples/flip-less/, and the TOML file beside it.
std::span<const EmbeddedFile> built_in_skeletons();

namespace {

struct NewArguments {
  std::string what;
  std::string name;
  std::string language = "c";
  bool in_cpp = false;

  void declare(Options& options) {
    options.text("WHAT", "transform", "What to write", what);
    options.text("NAME", "", "Its name, such as my-rewrite", name);
    options.text("--language", "NAME", "The language that it is for (default: c)", language);
    options.flag("--cpp", "Write a CMake project in C++, and not a TOML file", in_cpp);
  }
};

/// What differs between languages in the skeleton, which is written for C.
struct SkeletonWords {
  std::string_view query;
  std::string_view replacement;
  std::string_view before;
  std::string_view after;
};

constexpr SkeletonWords words_in_c{R"((binary_expression left: (_) @a operator: "<" right: (_) @b) @site)",
                                   "!(@a >= @b)", "int f(int n) { return n < 3; }",
                                   "int f(int n) { return !(n >= 3); }"};

SkeletonWords words_for(const std::string& language) {
  const SkeletonWords script{words_in_c.query, words_in_c.replacement, "function f() { return 2 < 3; }",
                             "function f() { return !(2 >= 3); }"};
  const std::map<std::string, SkeletonWords> known{
      {"c", words_in_c},
      {"cpp", words_in_c},
      {"csharp",
       {words_in_c.query, words_in_c.replacement, "class Example { bool F(int n) { return n < 3; } }",
        "class Example { bool F(int n) { return !(n >= 3); } }"}},
      {"java",
       {words_in_c.query, words_in_c.replacement, "class Example { boolean f(int n) { return n < 3; } }",
        "class Example { boolean f(int n) { return !(n >= 3); } }"}},
      {"javascript", script},
      {"typescript", script},
      {"python",
       {R"((comparison_operator . (_) @a . "<" . (_) @b .) @site)", "not @a >= @b", "def f(): return 2 < 3",
        "def f(): return not 2 >= 3"}}};
  std::vector<std::string> names;
  for (const auto& [name, words] : known) {
    if (name == language) return words;
    names.push_back(name);
  }
  throw UsageError(unknown_name("language", language, names));
}

std::string skeleton(std::string_view file, const NewArguments& arguments) {
  const SkeletonWords words = words_for(arguments.language);
  std::string text(std::ranges::find(built_in_skeletons(), file, &EmbeddedFile::name)->text);
  if (!arguments.in_cpp) {
    for (const auto part :
         {&SkeletonWords::query, &SkeletonWords::replacement, &SkeletonWords::before, &SkeletonWords::after})
      text = replace_all(text, words_in_c.*part, words.*part);
    text = replace_all(text, R"(language = "c")", fmt::format(R"(language = "{}")", arguments.language));
  }
  return replace_all(text, "flip-less", arguments.name);
}

int run_new(const NewArguments& arguments, const Extensions& extensions) {
  if (arguments.what != "transform" || arguments.name.empty())
    throw UsageError("the command is: new transform NAME");
  const std::string& name = arguments.name;
  Catalog({.extensions = extensions}).require_new_transform_name(name);
  const std::string path = arguments.in_cpp ? name : name + ".toml";
  if (std::filesystem::exists(std::filesystem::symlink_status(path)))
    throw UsageError(path + " exists already");

  if (arguments.in_cpp) {
    for (const char* file : {"CMakeLists.txt", "main.cpp"})
      write_file(path + "/" + file, skeleton(file, arguments));
    fmt::print(
        "wrote {0}/. Next:\n  cmake -S {0} -B {0}/build\n  cmake --build {0}/build\n"
        "  {0}/build/{0} check-transform {0}\n"
        "If metamorphic is not on PATH, configure with -Dmetamorphic_ROOT= and its prefix or build folder.\n",
        name);
  } else {
    write_file(path, skeleton("flip-less.toml", arguments));
    fmt::print(
        "wrote {0}. Next:\n  metamorphic check-transform {0}\n  metamorphic PATH --analyzer NAME --transform "
        "{0}\n",
        path);
  }
  return exit_status::held;
}

}  // namespace

Command new_command() {
  return make_command("new", "Write a transform that works, for you to change", run_new);
}

}  // namespace metamorphic
