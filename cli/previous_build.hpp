#pragma once

#include <memory>
#include <string>

#include "cli/catalog.hpp"

namespace metamorphic {

/// What `--against` names.
struct PreviousBuild {
  /// Null without the option.
  std::unique_ptr<Analyzer> analyzer;
  /// The name and version of the plug-in, if it is that which differs.
  std::string plugin;
};

/// A file takes the place of the analyzer's program or script. A folder is a checkout of the plug-in or of
/// the project, or has the program or its Python package installed. `request` and `catalog` are those of the
/// present build. Throws UsageError.
PreviousBuild previous_build(const std::string& given, const CatalogRequest& request, const FixTesting& fixes,
                             const Catalog& catalog);

}  // namespace metamorphic
