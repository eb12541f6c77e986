podfit_folder(operators USES podfit_manifests)

# The built-in WorkloadKinds are compiled in as the text that `podfit kinds` prints.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS builtin_kinds.yaml)
file(READ builtin_kinds.yaml builtin_kinds)
file(CONFIGURE OUTPUT builtin_kinds.inc CONTENT "R\"yaml(@builtin_kinds@)yaml\"\n" @ONLY)
target_include_directories(podfit_operators PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
