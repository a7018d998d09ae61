#include <mutex>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/python_staging.hpp"
#include "drivers/toolchains/python_version.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

/// Reads texts, each after a line with its size, and prints a line for each.
constexpr const char* compile_script = R"(
import sys
while size := sys.stdin.buffer.readline():
    try:
        compile(sys.stdin.buffer.read(int(size)), "seed", "exec", dont_inherit=True)
        print("valid", flush=True)
    except Exception as error:
        print(ascii(f"{type(error).__name__}: {error}")[1:-1], flush=True)
)";

constexpr const char* modules_script = "import sys; print(*sys.stdlib_module_names, sep='\\n')";

class PythonToolchain final : public Toolchain {
 public:
  explicit PythonToolchain(const PythonSettings& settings) : interpreter_(settings.interpreter) {}

  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    // Python needs no interpreter to be swept. But one that was asked for must not be missed in silence.
    if (interpreter_ && !find_program(*interpreter_)) {
      throw Unverifiable(
          "no-compiler",
          fmt::format("the interpreter '{}' of [languages.python] was not found", *interpreter_));
    }
    // An interpreter lists its standard modules since 3.10.
    const bool is_old = (standard_modules().empty() && find_program(interpreter_.value_or("python3"))) ||
                        project_supports_old_python(path);
    return {.staging = stager_.stage(path, text, standard_modules()),
            .prelude = {.preprocessed = is_old ? "before 3.10" : ""}};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& /*path*/,
                                               std::span<const std::string_view> texts) const override {
    std::vector<Validity> verdicts;
    while (verdicts.size() < texts.size()) {
      std::string input;
      for (const std::string_view text : texts.subspan(verdicts.size()))
        input += fmt::format("{}\n{}", text.size(), text);
      const ProcessResult result = run_script(compile_script, input);
      if (result.ending == ProcessResult::Ending::not_started) break;
      for (const std::string_view line : split(result.out, '\n')) {
        verdicts.push_back(line == "valid" ? Validity{Validity::Verdict::valid}
                                           : Validity{Validity::Verdict::invalid, std::string(line)});
      }
      // A text that brings the interpreter down does not compile. The rest get a new process.
      if (verdicts.size() < texts.size()) {
        verdicts.push_back({Validity::Verdict::invalid, "the interpreter " + result.describe_ending()});
      }
    }
    verdicts.resize(texts.size());
    return verdicts;
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& /*path*/, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    // A checker runs in a folder of its own, where a relative path would mean something else.
    const std::string name = interpreter_.value_or("python3");
    return Checker{.runner = isolated(find_program(name).value_or(name)), .files = {"prove.py"}}.prove(
        seed, variants);
  }

  [[nodiscard]] std::string validation_key(const std::string& /*path*/) const override { return ""; }

 private:
  /// So that it imports nothing from the working folder or the environment.
  static std::vector<std::string> isolated(const std::string& interpreter) {
    return {interpreter, "-I", "-S", "-B", "-Wignore"};
  }

  [[nodiscard]] ProcessResult run_script(const char* script, std::string_view input) const {
    std::vector<std::string> command = isolated(interpreter_.value_or("python3"));
    command.insert(command.end(), {"-c", script});
    return run_process({.arguments = command, .input = input, .limit_seconds = compiler_limit_seconds});
  }

  const std::set<std::string>& standard_modules() const {
    const std::scoped_lock lock(mutex_);
    if (!asked_) {
      const ProcessResult result = run_script(modules_script, "");
      for (const std::string_view name : split(result.out, '\n')) standard_modules_.emplace(name);
      asked_ = true;
    }
    return standard_modules_;
  }

  std::optional<std::string> interpreter_;
  PythonStager stager_;
  mutable std::mutex mutex_;
  mutable bool asked_ = false;
  mutable std::set<std::string> standard_modules_;
};

}  // namespace

std::unique_ptr<Toolchain> make_python_toolchain(const PythonSettings& settings) {
  return std::make_unique<PythonToolchain>(settings);
}

}  // namespace metamorphic
