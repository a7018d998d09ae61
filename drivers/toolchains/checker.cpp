#include "drivers/toolchains/checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/embedded_file.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {

std::span<const EmbeddedFile> built_in_checkers();

namespace {

Validity validity_of(std::string_view line) {
  if (line == "valid") return {Validity::Verdict::valid};
  if (line == "unknown") return {Validity::Verdict::no_compiler};
  return {Validity::Verdict::invalid, std::string(line)};
}

std::string with_sizes(std::span<const std::string_view> texts) {
  std::string input;
  for (const std::string_view text : texts) {
    const std::string_view bare = without_byte_order_mark(text);
    input += fmt::format("{}\n{}", bare.size(), bare);
  }
  return input;
}

Proof proof_of(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, '\t');
  if (fields.size() < 2 || fields[0] != "same") return {.reason = std::string(line)};
  return {.is_identical_code = true,
          .method = std::string(fields[1]),
          .command = std::string(fields.size() > 2 ? fields[2] : "")};
}

std::string_view text_of_checker(std::string_view file) {
  return std::ranges::find(built_in_checkers(), file, &EmbeddedFile::name)->text;
}

/// Java runs only one source file, which must have its imports first.
std::string joined_java(std::span<const std::string_view> files) {
  std::string imports;
  std::string classes;
  for (const std::string_view file : files) {
    for (const std::string_view line : split(text_of_checker(file), '\n'))
      (line.starts_with("import ") ? imports : classes) += fmt::format("{}\n", line);
  }
  return imports + classes;
}

/// Writes the program into `folder`.
std::vector<std::string> command_of_checker(const Checker& checker, const std::string& folder) {
  std::vector<std::string> command = checker.runner;
  if (!checker.files.empty()) command.push_back(fmt::format("{}/{}", folder, checker.files.front()));
  if (!checker.files.empty() && checker.files.front().ends_with(".java")) {
    create_file(command.back(), joined_java(checker.files));
  } else {
    for (const std::string_view file : checker.files)
      create_file(fmt::format("{}/{}", folder, file), text_of_checker(file));
  }
  command.insert(command.end(), checker.arguments.begin(), checker.arguments.end());
  return command;
}

/// A line for each text, or fewer if there is no compiler. Each process reads `preface` first.
std::vector<std::string> answers_of_checker(const Checker& checker, const std::string& preface,
                                            std::span<const std::string_view> texts,
                                            std::string (*answer_for_failure)(const ProcessResult&)) {
  const ScratchFolder scratch;
  const std::vector<std::string> command = command_of_checker(checker, scratch.path());
  std::vector<std::string> answers;
  while (answers.size() < texts.size()) {
    const std::string input = preface + with_sizes(texts.subspan(answers.size()));
    const ProcessResult result = run_process({.arguments = command,
                                              .folder = scratch.path(),
                                              // Java reads file names in the encoding of the locale.
                                              .environment = {{"LC_ALL", "C.UTF-8"}},
                                              .input = input,
                                              .limit_seconds = compiler_limit_seconds});
    const std::vector<std::string_view> lines = split(result.out, '\n');
    const auto ready = std::ranges::find(lines, "ready");
    if (ready == lines.end()) break;
    answers.insert(answers.end(), ready + 1, lines.end());
    // A text that brings the compiler down does not compile. The rest get a new process.
    const bool shared_the_time =
        result.ending == ProcessResult::Ending::timed_out && ready + 1 != lines.end();
    if (answers.size() < texts.size() && !shared_the_time) answers.push_back(answer_for_failure(result));
  }
  return answers;
}

}  // namespace

std::vector<Validity> Checker::judge(std::span<const std::string_view> texts) const {
  const std::vector<std::string> answers = answers_of_checker(
      *this, "", texts,
      [](const ProcessResult& result) { return "the compiler " + result.describe_ending(); });
  std::vector<Validity> verdicts;
  std::ranges::transform(answers, std::back_inserter(verdicts), validity_of);
  verdicts.resize(texts.size());
  return verdicts;
}

std::vector<Proof> Checker::prove(std::string_view seed, std::span<const std::string_view> variants) const {
  const std::vector<std::string> answers =
      answers_of_checker(*this, with_sizes({&seed, 1}), variants,
                         [](const ProcessResult&) { return std::string("does-not-compile"); });
  std::vector<Proof> proofs;
  std::ranges::transform(answers, std::back_inserter(proofs), proof_of);
  proofs.resize(variants.size(), {.reason = "no-compiler"});
  return proofs;
}

}  // namespace metamorphic
