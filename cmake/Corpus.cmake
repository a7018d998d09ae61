# Where --corpus finds the seeds, relative to the program: in the build folder, and once it is installed.
set(built_corpus metamorphic-corpus)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/corpus" "${PROJECT_BINARY_DIR}/${built_corpus}" SYMBOLIC)

set(corpus_destination "${CMAKE_INSTALL_DATADIR}/metamorphic/corpus")
file(RELATIVE_PATH installed_corpus "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/metamorphic/corpus")

set_property(SOURCE "${PROJECT_SOURCE_DIR}/cli/corpus.cpp" TARGET_DIRECTORY metamorphic_cli PROPERTY COMPILE_DEFINITIONS
             METAMORPHIC_BUILT_CORPUS="${built_corpus}" METAMORPHIC_INSTALLED_CORPUS="${installed_corpus}")
