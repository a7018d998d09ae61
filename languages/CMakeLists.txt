metamorphic_add_layer(languages core)
target_link_libraries(metamorphic_languages PRIVATE tree_sitter PkgConfig::utf8proc)
metamorphic_add_grammar(metamorphic_languages tree-sitter-c)
metamorphic_add_grammar(metamorphic_languages tree-sitter-python)
metamorphic_add_grammar(metamorphic_languages tree-sitter-cpp)
metamorphic_add_grammar(metamorphic_languages tree-sitter-c-sharp)
metamorphic_add_grammar(metamorphic_languages tree-sitter-java)
metamorphic_add_grammar(metamorphic_languages tree-sitter-javascript)
metamorphic_add_grammar(metamorphic_languages tree-sitter-json)
metamorphic_add_grammar(metamorphic_languages tree-sitter-typescript/typescript)
metamorphic_add_grammar(metamorphic_languages tree-sitter-typescript/tsx)
metamorphic_add_parser(metamorphic_languages tree_sitter_own "${CMAKE_CURRENT_SOURCE_DIR}/own/grammar")

# A front end that reads two dialects has the kinds of both. The front end of C++ builds on that of C.
metamorphic_add_kinds(metamorphic_languages c tree-sitter-c tree-sitter-cpp)
metamorphic_add_kinds(metamorphic_languages cpp tree-sitter-cpp)
metamorphic_add_kinds(metamorphic_languages csharp tree-sitter-c-sharp)
metamorphic_add_kinds(metamorphic_languages facts tree-sitter-json)
metamorphic_add_kinds(metamorphic_languages java tree-sitter-java)
metamorphic_add_kinds(metamorphic_languages javascript
                      tree-sitter-javascript tree-sitter-typescript/typescript tree-sitter-typescript/tsx)
metamorphic_add_kinds(metamorphic_languages own "${CMAKE_CURRENT_SOURCE_DIR}/own/grammar")
metamorphic_add_kinds(metamorphic_languages python tree-sitter-python)
# What the kit knows of the grammars that follow C.
metamorphic_add_kinds(metamorphic_languages braces
                      tree-sitter-c tree-sitter-cpp tree-sitter-c-sharp tree-sitter-java tree-sitter-javascript)
