#pragma once

#include <memory>
#include <string>

#include "core/toolchain.hpp"
#include "drivers/configuration.hpp"

namespace metamorphic {

/// The time that a compiler gets for one call.
inline constexpr double compiler_limit_seconds = 120;

std::unique_ptr<Toolchain> make_c_toolchain(const CSettings& settings);
std::unique_ptr<Toolchain> make_cpp_toolchain(const CSettings& settings);
std::unique_ptr<Toolchain> make_csharp_toolchain();
std::unique_ptr<Toolchain> make_java_toolchain();
/// For `javascript` or `typescript`.
std::unique_ptr<Toolchain> make_script_toolchain(std::string_view language);
std::unique_ptr<Toolchain> make_python_toolchain(const PythonSettings& settings);

/// The canonical path of the folder that holds `path`. Throws Unverifiable.
std::string folder_of(const std::string& path);

}  // namespace metamorphic
