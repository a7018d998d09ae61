#include <stdexcept>

#include <gtest/gtest.h>

#include "core/syntax/edit.hpp"
#include "core/syntax/lines.hpp"

namespace metamorphic {
namespace {

TEST(Lines, ConvertsBothWays) {
  const Lines lines("ab\r\ncd\nlast");
  EXPECT_EQ(lines.count(), 3U);
  EXPECT_EQ(lines.place_of(5), (Place{2, 2}));
  EXPECT_EQ(lines.offset_of({3, 2}), 8U);
}

TEST(Lines, KeepsAPlacePastTheEndInsideItsLine) {
  const Lines lines("ab\ncd\n");
  EXPECT_EQ(lines.offset_of({1, 99}), 2U);
  EXPECT_EQ(lines.offset_of({99, 0}), 3U);
  EXPECT_EQ(Lines("").offset_of({1, 5}), 0U);
}

TEST(Edits, LeaveOtherBytesAlone) {
  const Rewritten result = apply_edits("a = b;\r\n", {{{4, 5}, "other"}, {{0, 1}, "x"}});
  EXPECT_EQ(result.text, "x = other;\r\n");
  EXPECT_EQ(result.map.to_seed(7), 4U);
  EXPECT_EQ(result.map.to_seed(9), 5U);
  EXPECT_EQ(result.map.to_variant(5), 9U);
}

TEST(Edits, FollowMovedText) {
  const std::string seed = "one three";
  const Rewritten result =
      apply_edits(seed, {Edit::move(seed, {0, 3}, {4, 9}), Edit::move(seed, {4, 9}, {0, 3})});
  EXPECT_EQ(result.text, "three one");
  EXPECT_EQ(result.map.to_seed(1), 5U);
  EXPECT_EQ(result.map.to_variant(1), 7U);
}

TEST(Edits, ForgetDeletedText) {
  const Rewritten result = apply_edits("abcd", {{{1, 3}, ""}});
  EXPECT_EQ(result.map.to_variant(2), std::nullopt);
  EXPECT_EQ(result.map.to_variant(3), 1U);
}

TEST(Edits, MustNotOverlap) {
  EXPECT_THROW(apply_edits("abcd", {{{0, 2}, "x"}, {{1, 3}, "y"}}), std::invalid_argument);
}

}  // namespace
}  // namespace metamorphic
