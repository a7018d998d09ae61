#pragma once

#include <span>
#include <string_view>

namespace metamorphic::python {

/// A module that analyzers have rules about.
struct LibraryModule {
  std::string_view name;
  /// Functions, classes and constants that it has on every platform, and never binds anew.
  std::string_view members;
};

std::span<const LibraryModule> library_modules();
bool is_library_module(std::string_view module);
bool is_library_member(std::string_view module, std::string_view member);
/// Whether some version that is still in use lacks such a member.
bool is_recent_member(std::string_view member);

}  // namespace metamorphic::python
