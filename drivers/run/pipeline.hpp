#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "drivers/process.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/run/stage.hpp"

namespace metamorphic {

/// The command of one stage for the one file of `invocation`, which becomes the stage's output.
std::vector<std::string> advance(const PipelineStage& stage, const Profile& profile, Invocation& invocation);

/// Whether a stage writes its output itself. If not, that is what it prints.
bool names_its_output(const PipelineStage& stage);

using StartProcess = std::function<ProcessResult(std::vector<std::string> arguments)>;

/// Takes the one file of `invocation` through a profile's stages. Nothing if all went well, and otherwise why
/// the file is not analysed.
std::optional<Analysis> run_pipeline(const Profile& profile, Invocation& invocation, const Stage& staged,
                                     const StartProcess& start);

}  // namespace metamorphic
