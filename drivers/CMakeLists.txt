metamorphic_add_layer(drivers core)
target_link_libraries(metamorphic_drivers PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
                      pugixml::pugixml PkgConfig::re2 PkgConfig::yaml SQLite::SQLite3 Threads::Threads)
metamorphic_embed(metamorphic_drivers built_in_profiles profiles/*.toml)
metamorphic_embed(metamorphic_drivers built_in_checkers toolchains/checkers/*)
metamorphic_embed(metamorphic_drivers built_in_roslyn_host toolchains/roslyn/*.cs programs/RunEach.cs)
metamorphic_embed(metamorphic_drivers built_in_java_runner programs/RunEach.java)
