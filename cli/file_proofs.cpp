#include "cli/file_proofs.hpp"

#include <filesystem>
#include <system_error>

#include <fmt/core.h>

#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/proving.hpp"
#include "drivers/files.hpp"
#include "drivers/run/portable.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_flags.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

bool takes_flags(std::string_view language) {
  return language == "c" || language == "cpp";
}

std::unique_ptr<Toolchain> toolchain_with(const std::vector<std::string>& flags, const std::string& language,
                                          const Configuration& configuration) {
  if (!takes_flags(language)) throw UsageError("flags after -- are for C and C++ only");
  const SortedFlags sorted = sort_flags(flags, fs::current_path());
  if (!sorted.refused.empty() || !sorted.operands.empty()) {
    throw UsageError(fmt::format("'{}' cannot be passed on to the compiler",
                                 (sorted.refused.empty() ? sorted.operands : sorted.refused).front()));
  }
  CSettings settings = language == "c" ? configuration.c : configuration.cpp;
  settings.flags = sorted.kept;
  return language == "c" ? make_c_toolchain(settings) : make_cpp_toolchain(settings);
}

std::vector<Proof> proofs_at(const std::string& path, const std::vector<std::string>& flags,
                             std::string_view seed, std::span<const std::string_view> variants,
                             const Catalog& catalog, const Workspace& workspace, const ProofStore& store = {},
                             Deadline deadline = {}) {
  const Language* language = catalog.language_of(path);
  if (language == nullptr) throw UsageError(fmt::format("{} is in no language that is known", path));
  const std::string& name = language->info().name;
  const std::unique_ptr<Toolchain> own =
      flags.empty() ? nullptr : toolchain_with(flags, name, catalog.configuration());
  return try_to_prove(own ? *own : workspace.toolchain(name), path, seed, variants, store, deadline);
}

/// Our own command, where the toolchain has none.
std::string command_showing(const Proof& proof, const std::string& seed, const std::string& variant,
                            const std::vector<std::string>& flags) {
  if (!proof.is_identical_code) return "";
  if (proof.command.empty()) {
    return shell_command({"metamorphic", "prove", seed, variant}) +
           (flags.empty() ? "" : " -- " + shell_command(flags));
  }
  // A name may hold `{variant}`, and cannot hold a null.
  constexpr std::string_view mark("\0", 1);
  const std::string marked = replace_all(proof.command, "{variant}", mark);
  return replace_all(replace_all(marked, "{seed}", shell_command({seed})), mark, shell_command({variant}));
}

std::string text_to_prove(const std::string& path) {
  try {
    return read_file(path);
  } catch (const std::system_error& error) {
    throw UsageError(error.what());
  }
}

class RemovedFolder {
 public:
  explicit RemovedFolder(fs::path path) : path_(std::move(path)) {}
  RemovedFolder(const RemovedFolder&) = delete;
  RemovedFolder& operator=(const RemovedFolder&) = delete;
  ~RemovedFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

 private:
  fs::path path_;
};

}  // namespace

std::vector<Proof> prove_files(const ProofRequest& request, const Catalog& catalog,
                               const Workspace& workspace) {
  const std::string seed = text_to_prove(request.seed);
  std::vector<std::string> texts;
  texts.reserve(request.variants.size());
  for (const std::string& path : request.variants) texts.push_back(text_to_prove(path));
  const std::vector<std::string_view> variants(texts.begin(), texts.end());
  std::vector<Proof> proofs = proofs_at(request.seed, request.flags, seed, variants, catalog, workspace);
  for (std::size_t index = 0; index < proofs.size(); ++index)
    proofs[index].command =
        command_showing(proofs[index], request.seed, request.variants[index], request.flags);
  return proofs;
}

Proof prove_as_in_folder(const std::string& folder, const Example& example, const Catalog& catalog,
                         const Workspace& workspace, const SweepOptions& options) {
  const Staging& staging = example.staging;
  const std::vector<std::string> flags =
      takes_flags(staging.language) ? staging.flags : std::vector<std::string>();
  ProofStore store{options.runner.cache,
                   fmt::format("in a folder\n{}\n{}", staging.staged_path, staging.digest)};
  for (const Staging::Neighbour& neighbour : staging.neighbours)
    store.surroundings += "\n" + neighbour.staged_path;
  const RemovedFolder removed(folder);
  try {
    const std::string side = fs::absolute(folder + "/seed");
    const std::string path = side + "/" + staging.staged_path;
    write_file(path, example.seed);
    copy_surroundings(staging, side);
    const std::string_view variant = example.variant.text;
    Proof proof = proofs_at(path, flags_in(side, flags), example.seed, {&variant, 1}, catalog, workspace,
                            store, options.deadline)
                      .at(0);
    proof.command = command_showing(proof, "seed/" + staging.staged_path, "variant/" + staging.staged_path,
                                    flags_in("seed", flags));
    return proof;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error&) {
    return {.reason = "prover-failed"};
  }
}

}  // namespace metamorphic
