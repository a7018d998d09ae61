# Runs while installing: the program writes its man page and completions. The build itself never runs the program,
# which under a sanitizer may need a launcher.
function(metamorphic_install_generated format path)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE)
  set(file "$ENV{DESTDIR}${path}")
  message(STATUS "Installing: ${file}")
  execute_process(COMMAND "${program}" generate ${format} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE "${file}" "${text}")
  file(CHMOD "${file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${path}" PARENT_SCOPE)
endfunction()

# Under /usr, Debian's zsh looks in a folder of its own.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()

metamorphic_install_generated(man "${man}/man1/metamorphic.1")
metamorphic_install_generated(bash "${data}/bash-completion/completions/metamorphic")
metamorphic_install_generated(zsh "${data}/zsh/${zsh_folder}/_metamorphic")
metamorphic_install_generated(fish "${data}/fish/vendor_completions.d/metamorphic.fish")
