#include "core/sweep/proving.hpp"

#include <optional>
#include <utility>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/cached_values.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

std::vector<Proof> ask_prover(const Toolchain& toolchain, const std::string& path, std::string_view seed,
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

/// The other answers may change once something is installed, or there is more time.
bool is_final(const Proof& proof) {
  return proof.is_identical_code || proof.reason == "code-differs" || proof.reason == "optimised-away" ||
         proof.reason == "no-code";
}

std::optional<Proof> stored_proof(Cache* cache, const std::string& key) {
  const auto bytes = cache != nullptr ? cache->find(key) : std::nullopt;
  const auto words = bytes ? decode_words(*bytes) : std::nullopt;
  if (!words || words->size() != 3) return std::nullopt;
  return Proof{words->at(2).empty(), words->at(0), words->at(1), words->at(2)};
}

}  // namespace

std::vector<Proof> try_to_prove(const Toolchain& toolchain, const std::string& path, std::string_view seed,
                                std::span<const std::string_view> variants, const ProofStore& store,
                                Deadline deadline) {
  const std::string of_seed = digest_of({"proof", version(), store.surroundings, seed});
  std::vector<Proof> proofs(variants.size());
  std::vector<std::string_view> unknown;
  std::vector<std::pair<Proof*, std::string>> places;
  for (std::size_t index = 0; index < variants.size(); ++index) {
    std::string key = digest_of({of_seed, variants[index]});
    if (std::optional<Proof> known = stored_proof(store.cache, key)) {
      proofs[index] = std::move(*known);
    } else {
      unknown.push_back(variants[index]);
      places.emplace_back(&proofs[index], std::move(key));
    }
  }
  std::vector<Cache::Entry> entries;
  auto place = places.begin();
  for (const Proof& proof : ask_prover(toolchain, path, seed, unknown, deadline)) {
    if (is_final(proof))
      entries.emplace_back(place->second, encode(std::vector{proof.method, proof.command, proof.reason}));
    *place++->first = proof;
  }
  if (store.cache != nullptr && !entries.empty()) store.cache->store(entries);
  return proofs;
}

}  // namespace metamorphic
