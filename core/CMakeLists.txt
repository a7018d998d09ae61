metamorphic_add_layer(core)
target_link_libraries(metamorphic_core PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::Crypto
                      PkgConfig::re2 Threads::Threads)
target_include_directories(metamorphic_core SYSTEM PRIVATE "${DTL_INCLUDE_DIR}")
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS METAMORPHIC_VERSION="${PROJECT_VERSION}")
# A template of dtl that nothing uses is ill-formed, which only Clang notices.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  set_source_files_properties(syntax/diff.cpp PROPERTIES COMPILE_OPTIONS "-fdelayed-template-parsing;-w")
endif()
