#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include <fmt/core.h>
#include <openssl/evp.h>

#include "cli/reports/formats.hpp"
#include "cli/reports/page_data.hpp"
#include "core/support/embedded_file.hpp"
#include "drivers/text.hpp"

namespace metamorphic {

/// The files in page/.
std::span<const EmbeddedFile> built_in_page();

namespace {

std::string page_file(std::string_view name) {
  return std::string(std::ranges::find(built_in_page(), name, &EmbeddedFile::name)->text);
}

/// How a content security policy names the one script or style that it allows.
std::string policy_source(std::string_view text) {
  std::array<unsigned char, 32> digest{};
  std::array<unsigned char, 45> base64{};
  if (EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_sha256(), nullptr) != 1)
    throw std::runtime_error("cannot compute SHA-256");
  const int size = EVP_EncodeBlock(base64.data(), digest.data(), digest.size());
  return "'sha256-" + std::string(base64.begin(), base64.begin() + size) + "'";
}

}  // namespace

std::string html_page(const Overview& overview) {
  std::string script = "'use strict';\n";
  for (const char* name :
       {"dom.js", "list.js", "diff.js", "map.js", "findings.js", "causes.js", "evidence.js", "main.js"})
    script += page_file(name);
  const std::string style = page_file("page.css");
  const std::string policy = fmt::format(
      "default-src 'none'; script-src {}; style-src {}; base-uri 'none'; form-action 'none'; "
      "require-trusted-types-for 'script'",
      policy_source(script), policy_source(style));

  std::string page = replace_all(page_file("page.html"), "{{policy}}", policy);
  page = replace_all(page, "{{verdict}}", fmt::format("{}, {}", overview.verdict(), overview.headline()));
  page = replace_all(replace_all(page, "{{style}}", style), "{{script}}", script);
  // The data goes in last, so that nothing in it is taken for a marker. Without a `<`, it cannot end its
  // element.
  return replace_all(page, "{{data}}", replace_all(page_data(overview), "<", "\\u003c"));
}

}  // namespace metamorphic
