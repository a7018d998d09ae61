metamorphic_add_layer(core)
target_link_libraries(metamorphic_core PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::Crypto
                      PkgConfig::re2 Threads::Threads)
