#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "languages/common/front_end.hpp"

namespace metamorphic::javascript {

std::unique_ptr<FrontEnd> make_language();
std::unique_ptr<FrontEnd> make_typescript_language();

/// With the grammar that the name asks for. Throws Unverifiable if the tree is too deep.
std::shared_ptr<const Tree> parse(std::string_view file_name, std::string text);

}  // namespace metamorphic::javascript
