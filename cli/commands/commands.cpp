#include "cli/commands/commands.hpp"

namespace metamorphic {

// Each is defined in the file of its name.
Command sweep_command();
Command init_command();
Command harvest_command();
Command variants_command();
Command list_command();
Command replay_command();
Command prove_command();
Command merge_command();
Command verify_command();
Command gate_command();
Command teeth_command();
Command report_command();
Command new_command();
Command check_transform_command();
Command selftest_command();
Command generate_command();

std::vector<Command> all_commands() {
  return {
      sweep_command(),   init_command(),   harvest_command(), variants_command(),        list_command(),
      replay_command(),  prove_command(),  merge_command(),   verify_command(),          gate_command(),
      teeth_command(),   report_command(), new_command(),     check_transform_command(), selftest_command(),
      generate_command()};
}

}  // namespace metamorphic
