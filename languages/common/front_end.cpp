#include "languages/common/front_end.hpp"

#include <algorithm>

namespace metamorphic {
namespace {

class PassingReader final : public Reader {
 public:
  explicit PassingReader(FrontEnd::Passes passes) : passes_(std::move(passes)) {}

  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    return passes_(std::move(text), detail);
  }

 private:
  FrontEnd::Passes passes_;
};

}  // namespace

std::unique_ptr<Reader> FrontEnd::reader(const Context& context) const {
  return std::make_unique<PassingReader>(description_.passes(context));
}

std::unique_ptr<FrontEnd> make_front_end(FrontEnd::Description description) {
  return std::make_unique<FrontEnd>(std::move(description));
}

Listing list_nodes(const Tree& tree, IsFunction is_function) {
  Listing listing{.is_whole = !tree.root().has_error()};
  Offset covered = 0;
  for (const Node node : tree.root().descendants()) {
    if (!is_function(node, node.span().begin < covered)) continue;
    listing.functions.push_back(node.code_span());
    covered = std::max(covered, node.span().end);
  }
  return listing;
}

}  // namespace metamorphic
