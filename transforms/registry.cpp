#include "transforms/registry.hpp"

namespace metamorphic {

std::vector<std::unique_ptr<Transform>> built_in_transforms() {
  std::vector<std::unique_ptr<Transform>> transforms;
  for (const auto make : {make_alpha_rename, make_reorder}) transforms.push_back(make());
  return transforms;
}

}  // namespace metamorphic
