# The digests are compiled in, so that bench runs from any folder.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS digests.txt)
file(READ digests.txt digests)
file(CONFIGURE OUTPUT committed_digests.inc CONTENT "R\"(@digests@)\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(podfit_bench STATIC ${sources})
target_include_directories(podfit_bench PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(podfit_bench
  PUBLIC podfit_check podfit_fast podfit_gen podfit_input podfit_ref podfit_report
  PRIVATE benchmark::benchmark CLI11::CLI11)
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0) # CLI11 is slow to optimise
podfit_warnings(podfit_bench)
podfit_unity(podfit_bench)

add_executable(bench main.cpp)
target_link_libraries(bench PRIVATE podfit_bench $<TARGET_NAME_IF_EXISTS:PkgConfig::JEMALLOC>)
podfit_warnings(bench)

podfit_tests(bench USES podfit_bench)
podfit_python_test(commands podfit)

# Not part of `all`: nothing else needs Go.
add_custom_target(karpenter-peer
  COMMAND go build -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/karpenter-peer .
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/karpenter
  USES_TERMINAL VERBATIM)

add_subdirectory(read)
# Inlined into their callers, the counting operators new and delete look mismatched to g++.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
