#pragma once

#include <string>
#include <vector>

#include "cli/catalog.hpp"
#include "core/reduce/example.hpp"

namespace metamorphic {

/// What `metamorphic prove` is given.
struct ProofRequest {
  std::string seed;
  std::vector<std::string> variants;
  /// For C and C++, in the place of the configured ones. Paths start from the working folder.
  std::vector<std::string> flags;
};

/// One for each variant, with a command in which the files' names are filled in. Throws UsageError.
std::vector<Proof> prove_files(const ProofRequest& request, const Catalog& catalog,
                               const Workspace& workspace);

/// The proof of a pair with no more than its folder will hold, so that the command works there. The staging
/// must be portable. The folder is used for a moment, and removed. Throws only Interrupted.
Proof prove_as_in_folder(const std::string& folder, const Example& example, const Catalog& catalog,
                         const Workspace& workspace, const SweepOptions& options);

}  // namespace metamorphic
