#include "core/sweep/proving.hpp"

#include "core/support/errors.hpp"

namespace metamorphic {

std::vector<Proof> try_to_prove(const Toolchain& toolchain, const std::string& path, std::string_view seed,
                                std::span<const std::string_view> variants, Deadline deadline) {
  const auto all_argued = [&](const char* reason) {
    return std::vector(variants.size(), Proof{.reason = reason});
  };
  if (variants.empty() || deadline.has_passed()) return all_argued("out-of-time");
  try {
    std::vector<Proof> proofs = toolchain.prove(path, seed, variants);
    return proofs.size() == variants.size() ? proofs : all_argued("prover-failed");
  } catch (const Interrupted&) {
    throw;
  } catch (const OutOfTime&) {
    return all_argued("out-of-time");
  } catch (const std::exception&) {
    return all_argued("prover-failed");
  }
}

}  // namespace metamorphic
