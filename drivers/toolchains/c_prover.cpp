#include "drivers/toolchains/c_prover.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "core/support/pattern.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_assembly.hpp"
#include "drivers/toolchains/c_branches.hpp"
#include "drivers/toolchains/c_change.hpp"
#include "drivers/toolchains/c_directives.hpp"
#include "drivers/toolchains/c_includers.hpp"

namespace metamorphic {
namespace {

/// Seeds hold defects on purpose. These keep an optimiser from taking one as leave to erase code, and from
/// dropping a load, a division, an allocation or a call whose result is not used.
std::vector<std::string> options_that_keep_defects() {
  return {"-fno-builtin",
          "-fno-inline",
          "-fwrapv",
          "-fno-strict-aliasing",
          "-fno-delete-null-pointer-checks",
          "-fno-isolate-erroneous-paths-dereference",
          "-fno-aggressive-loop-optimizations",
          "-fno-finite-loops",
          "-fnon-call-exceptions",
          "-fno-delete-dead-exceptions",
          "-fno-allocation-dce",
          "-fno-ipa-pure-const",
          "-fno-ipa-modref",
          "-fno-toplevel-reorder",
          "-fkeep-static-functions",
          "-ftrivial-auto-var-init=pattern"};
}

/// The text and the line of a failed `assert` are no part of the meaning.
constexpr const char* assert_without_text = "-D__assert_fail(...)=__assertion_failed()";

struct Build {
  int level = 0;
  /// With the inline functions that nothing calls. It is slow, as the library has many.
  bool has_unused = false;

  friend auto operator<=>(Build, Build) = default;
};

/// Whether the text means the same in any folder.
bool includes_only_the_systems(std::string_view text) {
  return std::ranges::none_of(scan_c_text(text).directives, [&](const CDirective& directive) {
    static const Pattern of_system(R"(^#\s*include\s*<)");
    return !directive.words.empty() && directive.words[0].starts_with("include") &&
           !of_system.found_in(directive.span.of(text));
  });
}

std::string quoted_for_shell(const std::string& word) {
  static const Pattern plain(R"(^[\w./=,+-]+$)");
  return plain.found_in(word) ? word : "'" + replace_all(word, "'", R"('\'')") + "'";
}

const char* reason_for(const ProcessResult& failed) {
  if (failed.ending == ProcessResult::Ending::not_started) return "no-compiler";
  return failed.ending == ProcessResult::Ending::exited ? "does-not-compile" : "prover-failed";
}

}  // namespace

/// One seed, of which each build is made once.
class CProver::Trial {
 public:
  Trial(const CProver& prover, const std::string& path, CFlags flags, std::string_view seed)
      : prover_(prover), path_(path), flags_(std::move(flags)), seed_(seed) {
    static const Pattern asserts("(?i)assert");
    may_assert_ = !includes_only_the_systems(seed) || asserts.found_in(seed) || has_paths();
  }

  Proof prove(std::string_view variant) {
    const Proof proof = lowest_that_agrees(variant, false);
    const bool may_be_unused = proof.reason == "no-code" && !change_to(variant).touches_unseen_text();
    return may_be_unused ? lowest_that_agrees(variant, true) : proof;
  }

 private:
  Proof lowest_that_agrees(std::string_view variant, bool has_unused) {
    // Such code can ask what the optimiser knows, or be found by the linker though nothing names it.
    static const Pattern sees_the_build(
        R"(__builtin_(constant_p|(dynamic_)?object_size)|__OPTIMIZE__|section_*\s*\()");
    const bool is_delicate = sees_the_build.found_in(seed_) || sees_the_build.found_in(variant);
    for (const int level : {0, 1, 2}) {
      const Build build{level, has_unused};
      const ProcessResult& of_seed = seed_in(build);
      if (!of_seed.succeeded()) return {.reason = reason_for(of_seed)};
      const ProcessResult of_variant = compile(variant, options_of(build));
      if (!of_variant.succeeded()) return {.reason = reason_for(of_variant)};
      const bool is_plain = of_variant.out == of_seed.out;
      if (is_delicate && !is_plain) break;
      if (!is_plain && !nameless_.try_emplace(build, of_seed.out)
                            .first->second.is_kept_by(NamelessAssembly(of_variant.out)))
        continue;
      if (const char* doubt = doubt_about(change_to(variant), build)) return {.reason = doubt};
      return {true,
              fmt::format("assembly at -O{}{}", level, is_plain ? "" : ", but for local names and order"),
              is_plain ? command_for(build, variant) : ""};
    }
    return {.reason = "code-differs"};
  }

  /// Why equal code proves nothing, or null.
  const char* doubt_about(const CChange& change, Build build) {
    // Other files use what a header declares.
    if (change.touches_unseen_text() || (is_c_header(path_) && change.touches_declarations()))
      return "no-code";
    const LineTable& unoptimised = table_of({0, build.has_unused});
    if (!change.is_compiled(unoptimised)) return "no-code";
    return build.level == 0 || change.survives(unoptimised, table_of(build)) ? nullptr : "optimised-away";
  }

  [[nodiscard]] std::vector<std::string> options_of(Build build) const {
    std::vector<std::string> options{fmt::format("-O{}", build.level), "-w"};
    const auto add_known = [&](const std::vector<std::string>& wanted) {
      std::ranges::copy(prover_.known_of(wanted, path_), std::back_inserter(options));
    };
    if (may_assert_) options.emplace_back(assert_without_text);
    if (build.level > 0) add_known(options_that_keep_defects());
    if (build.has_unused) add_known({"-fkeep-inline-functions", "-femit-all-decls"});
    return options;
  }

  /// Empty if it would need the seed's folder.
  [[nodiscard]] std::string command_for(Build build, std::string_view variant) const {
    const auto stands_alone = [](std::string_view text) {
      return includes_only_the_systems(text) && without_byte_order_mark(text) == text;
    };
    if (has_paths() || !stands_alone(seed_) || !stands_alone(variant)) return "";
    std::vector<std::string> words{prover_.compiler_.program()};
    words.insert(words.end(), flags_.words.begin(), flags_.words.end());
    std::ranges::copy(options_of(build), std::back_inserter(words));
    std::ranges::transform(words, words.begin(), quoted_for_shell);
    return fmt::format(
        R"(s() {{ {} -S -o - -x {} -; }}; a=$(s <{{seed}}) && b=$(s <{{variant}}) && test "$a" = "$b")",
        fmt::join(words, " "), prover_.compiler_.dialect().input_kind);
  }

  [[nodiscard]] bool has_paths() const {
    static const Pattern with_path("^(-[Ii]|--sysroot)");
    return std::ranges::any_of(flags_.words,
                               [](const std::string& flag) { return with_path.found_in(flag); });
  }

  ProcessResult compile(std::string_view text, const std::vector<std::string>& options) {
    return prover_.compiler_.assemble(path_, flags_, options, text);
  }

  const ProcessResult& seed_in(Build build) {
    const auto [entry, is_new] = builds_.try_emplace(build);
    if (is_new) entry->second = compile(seed_, options_of(build));
    return entry->second;
  }

  /// It has no lines if the compiler fails, so that nothing is proved.
  const LineTable& table_of(Build build) {
    if (const auto known = tables_.find(build); known != tables_.end()) return known->second;
    std::vector<std::string> options = options_of(build);
    options.emplace_back("-g1");
    return tables_.try_emplace(build, compile(seed_, options).out).first->second;
  }

  CChange change_to(std::string_view variant) {
    if (!layout_) layout_.emplace(seed_, compiled_branches(prover_.compiler_, path_, flags_, seed_));
    return {*layout_, seed_, variant};
  }

  const CProver& prover_;
  const std::string& path_;
  CFlags flags_;
  std::string_view seed_;
  bool may_assert_ = false;
  std::map<Build, ProcessResult> builds_;
  std::map<Build, NamelessAssembly> nameless_;
  std::map<Build, LineTable> tables_;
  std::optional<CLayout> layout_;
};

std::vector<Proof> CProver::prove(const std::string& path, CFlags flags, std::string_view seed,
                                  std::span<const std::string_view> variants) const {
  Trial trial(*this, path, std::move(flags), seed);
  std::vector<Proof> proofs;
  proofs.reserve(variants.size());
  for (const std::string_view variant : variants) proofs.push_back(trial.prove(variant));
  return proofs;
}

std::vector<std::string> CProver::known_of(const std::vector<std::string>& options,
                                           const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  if (const auto known = known_.find(options); known != known_.end()) return known->second;
  const auto are_known = [&](const std::vector<std::string>& some) {
    // Clang only warns of some that it ignores.
    CFlags strict{{"-Werror"}, true};
    return compiler_.assemble(path, strict, some, "int probe;\n").succeeded();
  };
  std::vector<std::string> known = options;
  if (!are_known(known)) std::erase_if(known, [&](const std::string& one) { return !are_known({one}); });
  return known_[options] = known;
}

}  // namespace metamorphic
