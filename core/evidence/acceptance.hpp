#pragma once

#include <string>
#include <vector>

#include "core/evidence/causes.hpp"
#include "core/evidence/record.hpp"

namespace metamorphic {

/// A finding that the user knows of. It names no line, so it survives edits around it.
struct AcceptedFinding {
  std::string analyzer;
  std::string file;
  std::string transform;
  std::string code;
  Kind kind = Kind::lost;
  /// The keys of the objects in which it may show. Any, if empty.
  std::vector<std::string> functions;
  std::string reason;
  /// If set, the entry is for a cause: it covers all the analyzer's findings with this trigger, and only its
  /// reason counts beside.
  std::string trigger;
};

/// The entry that covers just this finding, without a reason.
AcceptedFinding entry_for(const FileRecord& file, const Check& check, const Finding& finding);

/// Whether an entry covers its first site.
bool is_accepted(const Finding& finding, const std::string& path, const std::string& analyzer,
                 const std::vector<AcceptedFinding>& accepted);

/// Marks the findings that the entries cover at all their sites as accepted, and the others as new.
void apply_acceptance(SweepRecord& record, const std::vector<AcceptedFinding>& accepted);

/// The entries that the sweep looked for and did not find.
std::vector<AcceptedFinding> no_longer_found(const SweepRecord& record,
                                             const std::vector<AcceptedFinding>& accepted);

/// The entries that would accept the new findings.
std::vector<AcceptedFinding> entries_for_new_findings(const SweepRecord& record, const std::string& reason);
/// Those that would accept a cause, less what is accepted as one already.
std::vector<AcceptedFinding> entries_for_cause(const Cause& cause,
                                               const std::vector<AcceptedFinding>& accepted,
                                               const std::string& reason);

/// The accepted causes of the sweep's analyzers that have no finding. They name no seed, so that means
/// something only in a sweep of all seeds.
std::vector<AcceptedFinding> causes_not_found(const SweepRecord& record,
                                              const std::vector<AcceptedFinding>& accepted);

}  // namespace metamorphic
