#pragma once

#include <stdexcept>
#include <string>

#include "core/evidence/json.hpp"
#include "core/proof.hpp"

namespace metamorphic {

inline const char* name_of(const Proof& proof) {
  return proof.is_identical_code ? "identical-code" : "argued";
}

/// As members of a finding. Those that would be empty are left out.
inline Json members_of(const Proof& proof) {
  Json members{{"proof", name_of(proof)}};
  if (!proof.method.empty()) members["proof_method"] = proof.method;
  if (!proof.command.empty()) members["proof_command"] = proof.command;
  if (!proof.reason.empty()) members["proof_reason"] = proof.reason;
  return members;
}

/// A finding from before there were proofs is argued.
inline Proof proof_in(const Json& finding) {
  const std::string name = finding.value("proof", "argued");
  Proof proof{name != "argued", finding.value("proof_method", ""), finding.value("proof_command", ""),
              finding.value("proof_reason", "")};
  if (name != name_of(proof)) throw std::invalid_argument("no such proof: " + finding.at("proof").dump());
  return proof;
}

}  // namespace metamorphic
