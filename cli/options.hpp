#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "cli/values.hpp"

namespace metamorphic {

/// An option such as `--jobs`, or an operand such as `PATH`, and where its value goes.
struct Option {
  /// Values stay text until our own readers, whose errors name the option, take them.
  using Take = std::function<void(const std::string&)>;

  std::string name;
  /// As in `OptionHelp`.
  std::string shape;
  std::string help;
  std::variant<Take, bool*, std::vector<std::string>*> target;
  bool is_required = false;
};

/// What one command takes, in the order of its help. The parser, the man page and the completions all read
/// this. Each target must outlive it.
class Options {
 public:
  static constexpr std::uint64_t usual_most = 1'000'000;

  void flag(const std::string& name, const char* help, bool& target) {
    all.push_back({name, "", help, &target});
  }

  void repeated(const std::string& name, const char* shape, const char* help,
                std::vector<std::string>& target) {
    all.push_back({name, shape, help, &target});
  }

  void operands(const std::string& name, const char* help, std::vector<std::string>& target) {
    repeated(name, "", help, target);
  }

  void value(const std::string& name, const char* shape, const char* help, Option::Take take) {
    all.push_back({name, shape, help, std::move(take)});
  }

  void text(const std::string& name, const char* shape, const char* help, auto& target) {
    value(name, shape, help, [&target](const std::string& given) { target = given; });
  }

  void required(const std::string& name, const char* shape, const char* help, std::string& target) {
    text(name, shape, help, target);
    all.back().is_required = true;
  }

  void count(const std::string& name, const char* help, auto& target, std::uint64_t least,
             std::uint64_t most = usual_most) {
    value(name, "N", help,
          [=, &target](const std::string& given) { target = parse_count(name, given, least, most); });
  }

  void duration(const std::string& name, const char* help, auto& target) {
    value(name, "TIME", help,
          [=, &target](const std::string& given) { target = parse_seconds(name, given); });
  }

  std::vector<Option> all;
  /// Takes the words after `--`. Null, if the command allows none.
  std::vector<std::string>* after_dashes = nullptr;
  /// The last lines of the help.
  std::string footer;
};

}  // namespace metamorphic
