#include <algorithm>
#include <filesystem>
#include <set>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_branches.hpp"
#include "drivers/toolchains/c_builtins.hpp"
#include "drivers/toolchains/c_directives.hpp"
#include "drivers/toolchains/c_flags.hpp"
#include "drivers/toolchains/c_header_contexts.hpp"
#include "drivers/toolchains/c_macros.hpp"
#include "drivers/toolchains/c_prover.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// The preprocessor's output, less the seed's own part.
struct Included {
  std::string text;
  /// The files that are not system headers, as the preprocessor spells them. Those found through a flag are
  /// absolute, so the others were reached from the seed's folder.
  std::set<std::string> own_files;
  /// The system headers that only a flag leads to.
  std::set<std::string> library_files;
  /// Those of the seed too.
  MacroTable macros;
};

/// Whether the file lies in one of the folders, which are canonical.
bool lies_in(const std::vector<std::string>& folders, const fs::path& file) {
  return std::ranges::any_of(folders, [&](const std::string& folder) {
    std::error_code ignored;
    return canonical(file.parent_path(), ignored).concat("/").string().starts_with(folder + "/");
  });
}

std::vector<std::string> library_folders(const std::vector<std::string>& flags) {
  std::vector<std::string> folders;
  for (const char* name : {"-isystem", "-idirafter"}) {
    for (const std::string& folder : values_of_flag(flags, name)) {
      if (std::error_code ignored; fs::is_directory(folder, ignored))
        folders.push_back(fs::canonical(folder));
    }
  }
  return folders;
}

/// `output` outlives the result.
Included included_part(std::string_view output, const std::vector<std::string>& libraries) {
  using Origin = MacroTable::Origin;
  Included included;
  // The depth, and not the name, tells the seed's part, since #line changes the name.
  std::vector<Origin> open_files{Origin::project};
  bool is_predefined = false;
  for (const std::string_view line : split(output, '\n')) {
    const std::optional<LineMarker> marker = LineMarker::of(line);
    if (!marker) {
      if (open_files.size() > 1 || is_predefined) included.text.append(line).append("\n");
      included.macros.note(line, is_predefined ? Origin::compiler : open_files.back());
      continue;
    }
    const std::string& file = marker->file;
    is_predefined = file == "<built-in>" || file == "<command-line>" || file == "<command line>";
    if (marker->returns && open_files.size() > 1) open_files.pop_back();
    if (!marker->enters) continue;
    const bool is_system = is_predefined || marker->is_system;
    const bool is_standard = is_system && !lies_in(libraries, file);
    open_files.push_back(is_standard ? Origin::standard_header : Origin::project);
    if (!is_standard) (is_system ? included.library_files : included.own_files).insert(file);
  }
  return included;
}

/// As many of the last parts of `folder` as the includes climb out of with `..`.
fs::path folders_to_keep(fs::path folder, const std::set<std::string>& files) {
  std::ptrdiff_t climb = 0;
  for (const std::string& file : files) {
    const fs::path path = fs::path(file).lexically_normal();
    climb = std::max(climb, std::count(path.begin(), path.end(), ".."));
  }
  fs::path kept;
  for (; climb > 0; --climb, folder = folder.parent_path()) {
    kept = (folder.has_filename() ? folder.filename() : "root") / kept;
  }
  return kept;
}

/// An analyzer cannot tell the language of a header by its ending, and must read what precedes it.
void stage_as_header(Staging& staging, const CContext& context, const std::string& input_kind) {
  if (!context.preamble.empty()) {
    const fs::path staged =
        fs::path(staging.staged_path).replace_filename(fs::path(context.preamble).filename());
    staging.neighbours.push_back({staged, context.preamble});
    std::ranges::replace(staging.flags, "-include" + context.preamble, "-include./" + staged.string());
    std::erase(staging.sources, context.preamble);
    staging.sources.insert(staging.sources.end(), context.includers.begin(), context.includers.end());
  }
  staging.flags.push_back("-x" + input_kind);
}

class CToolchain final : public Toolchain {
 public:
  CToolchain(CDialect dialect, const CSettings& settings) : compiler_(std::move(dialect), settings) {}

  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    const fs::path folder = folder_of(path);
    const CContext context = context_of(path);
    const Preprocessed result = compiler_.preprocess(path, context.flags, text);
    Staging staging{.language = compiler_.dialect().language, .flags = result.flags.words};
    Included included = included_part(result.output, library_folders(staging.flags));
    Prelude prelude{.preprocessed = std::move(included.text),
                    .missing_headers = result.missing_headers,
                    .is_header = is_c_header(path)};
    const fs::path inside = folders_to_keep(folder, included.own_files);
    staging.staged_path = inside / fs::path(path).filename();
    std::string headers;
    for (const fs::path file : included.own_files) {
      // Output that was preprocessed before has markers of files that need not exist.
      if (std::error_code ignored; !is_regular_file(folder / file, ignored)) continue;
      headers += sha256(prelude.own_headers.emplace_back(read_header(folder / file)));
      staging.sources.push_back((folder / file).lexically_normal());
      if (file.is_relative())
        staging.neighbours.push_back({(inside / file).lexically_normal(), canonical(folder / file)});
    }
    std::vector<std::string> libraries;
    for (const std::string& file : included.library_files)
      headers += sha256(libraries.emplace_back(read_header(file)));
    for (const fs::path file : included.library_files) staging.sources.push_back(file.lexically_normal());
    std::vector<std::string_view> texts{text};
    texts.insert(texts.end(), prelude.own_headers.begin(), prelude.own_headers.end());
    texts.insert(texts.end(), libraries.begin(), libraries.end());
    staging.macros = included.macros.needed_by(texts);
    std::ranges::move(builtin_test_for(compiler_, path, result.flags, texts),
                      std::back_inserter(staging.macros));
    if (prelude.is_header) stage_as_header(staging, context, compiler_.dialect().input_kind);
    staging.batch_key = digest_of({digest_of({staging.flags.begin(), staging.flags.end()}),
                                   digest_of({staging.macros.begin(), staging.macros.end()})});
    // A run has the preamble of its first file. And clang-tidy tells of a header that it cannot read only for
    // the first file that includes it, so that the others would look clean.
    if (!context.preamble.empty() || !prelude.missing_headers.empty())
      staging.batch_key = digest_of({staging.batch_key, path});
    staging.digest = digest_of({staging.batch_key, headers, prelude.preprocessed});
    return {std::move(staging), std::move(prelude)};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    const CFlags flags = context_of(path).flags;
    std::vector<Validity> verdicts;
    verdicts.reserve(texts.size());
    for (const std::string_view text : texts) verdicts.push_back(compiler_.check(path, flags, text));
    return verdicts;
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& path, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    return prover_.prove(path, context_of(path).flags, seed, variants);
  }

  [[nodiscard]] std::string directives_of(std::string_view text) const override {
    std::string blanked(text);
    std::ranges::replace_if(blanked, [](char byte) { return byte != '\n'; }, ' ');
    for (const CDirective& directive : scan_c_text(text).directives)
      blanked.replace(directive.span.begin, directive.span.size(), directive.span.of(text));
    return blanked;
  }

  [[nodiscard]] std::vector<Branch> branches(const std::string& path, std::string_view text) const override {
    return compiled_branches(compiler_, path, context_of(path).flags, text);
  }

 private:
  [[nodiscard]] CContext context_of(const std::string& path) const {
    return is_c_header(path) ? headers_.of(path) : CContext{compiler_.flags_of(path)};
  }

  static std::string read_header(const std::string& path) {
    try {
      return read_file(path);
    } catch (const std::system_error& error) {
      throw Unverifiable("unreadable", error.what());
    }
  }

  CCompiler compiler_;
  HeaderContexts headers_{compiler_};
  CProver prover_{compiler_};
};

}  // namespace

std::unique_ptr<Toolchain> make_c_toolchain(const CSettings& settings) {
  return std::make_unique<CToolchain>(
      CDialect{.language = "c",
               .title = "C",
               .input_kind = "c",
               .errors = {"-Werror=implicit-function-declaration", "-Werror=implicit-int"}},
      settings);
}

std::unique_ptr<Toolchain> make_cpp_toolchain(const CSettings& settings) {
  return std::make_unique<CToolchain>(
      CDialect{.language = "cpp", .title = "C++", .input_kind = "c++", .default_standard = "-std=gnu++20"},
      settings);
}

}  // namespace metamorphic
