#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/file_proofs.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/proof_json.hpp"
#include "core/support/errors.hpp"
#include "drivers/disk_workspace.hpp"

namespace metamorphic {
namespace {

struct ProveArguments {
  std::vector<std::string> paths;
  std::vector<std::string> flags;
  bool json = false;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.operands("FILE", "The seed, and then its variants, each of which is compiled in the seed's place",
                     paths);
    options.flag("--json", "Print an array with an object for each variant", json);
    declare_config(options, config);
    options.after_dashes = &flags;
    options.footer = "For C and C++, arguments after -- are the seed's flags, such as -I and -D.";
  }
};

std::string why_argued(const std::string& reason) {
  const std::map<std::string, std::string> sentences{
      {"code-differs", "the compiler makes other code of it"},
      {"optimised-away", "the optimiser leaves too little of the code around the change"},
      {"no-code", "the change lies in text of which the compiler makes no code"},
      {"does-not-compile", "the seed or the variant does not compile"},
      {"no-compiler", "there is no compiler to ask"}};
  const auto known = sentences.find(reason);
  return known != sentences.end() ? known->second : "the compiler gave no answer";
}

void print_proof(const std::string& variant, const Proof& proof) {
  if (proof.is_identical_code) {
    fmt::print("{}: {}: the same {}\n", printable(variant), name_of(proof), printable(proof.method));
    if (!proof.command.starts_with("metamorphic ")) fmt::print("  check: {}\n", printable(proof.command));
  } else {
    fmt::print("{}: {} [{}]: {}\n", printable(variant), name_of(proof), proof.reason,
               why_argued(proof.reason));
  }
}

int run_prove(const ProveArguments& arguments, const Extensions& extensions) {
  if (arguments.paths.size() < 2) throw UsageError("give a seed, and at least one variant of it");
  const Catalog catalog({extensions, arguments.config});
  const ProofRequest request{
      arguments.paths.front(), {arguments.paths.begin() + 1, arguments.paths.end()}, arguments.flags};
  const std::vector<Proof> proofs =
      prove_files(request, catalog, *make_disk_workspace(catalog.configuration()));
  Json entries = Json::array();
  for (std::size_t index = 0; index < proofs.size(); ++index) {
    const Proof& proof = proofs[index];
    if (!arguments.json) print_proof(request.variants[index], proof);
    entries.push_back({{"variant", request.variants[index]},
                       {"proof", name_of(proof)},
                       {"method", proof.method},
                       {"command", proof.command},
                       {"reason", proof.reason}});
  }
  if (arguments.json) fmt::print("{}", to_text(entries));
  if (std::ranges::all_of(proofs, &Proof::is_identical_code)) return exit_status::held;
  return std::ranges::count(proofs, "code-differs", &Proof::reason) > 0 ? exit_status::finding
                                                                        : exit_status::no_pass;
}

}  // namespace

Command prove_command() {
  return make_command("prove", "Show whether a compiler makes the same code of a seed and its variants",
                      run_prove);
}

}  // namespace metamorphic
