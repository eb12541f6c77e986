podfit_folder(fuzz USES podfit_judge podfit_results)
podfit_tests(fuzz USES podfit_upstream)

add_executable(podfit-soak soak/main.cpp)
target_link_libraries(podfit-soak PRIVATE podfit_fuzz)
podfit_warnings(podfit-soak)

# With assertions, `fast` also verifies its indexes and counts on each of these scenarios.
foreach(target plan estimate)
  add_test(NAME soak-${target} COMMAND podfit-soak ${target} --count 1000)
  add_test(NAME soak-${target}-large COMMAND podfit-soak ${target} --large --count 30)
endforeach()
add_test(NAME soak-consolidate COMMAND podfit-soak consolidate --count 100)
foreach(target plan estimate consolidate)
  add_test(NAME soak-${target}-themed COMMAND podfit-soak ${target} --themed --from 1000 --count 100)
  add_test(NAME themed-${target} COMMAND podfit-soak ${target} --themed --count 1000)
endforeach()
podfit_python_test(oss_fuzz podfit-soak)

add_subdirectory(forgeries)
add_subdirectory(upstream)

# As under OSS-Fuzz, the compiler's flags do the instrumenting, and this names what supplies main().
set(LIB_FUZZING_ENGINE "$ENV{LIB_FUZZING_ENGINE}" CACHE STRING "Link flags of a fuzzing engine; empty builds no fuzzers")

# So that the entry point is compiled and linted in every build.
add_library(fuzzer_main OBJECT libfuzzer/main.cpp)
target_compile_definitions(fuzzer_main PRIVATE PODFIT_FUZZ_TARGET="canary")
target_link_libraries(fuzzer_main PRIVATE podfit_fuzz)
podfit_warnings(fuzzer_main)

add_custom_target(fuzzers DEPENDS podfit-soak)
foreach(name plan estimate consolidate guard yaml json kinds quantity result canary)
  if(LIB_FUZZING_ENGINE)
    add_executable(${name}_fuzzer libfuzzer/main.cpp)
    target_compile_definitions(${name}_fuzzer PRIVATE PODFIT_FUZZ_TARGET="${name}")
    target_link_libraries(${name}_fuzzer PRIVATE podfit_fuzz ${LIB_FUZZING_ENGINE})
    podfit_warnings(${name}_fuzzer)
    add_dependencies(fuzzers ${name}_fuzzer)
  endif()
endforeach()

if(PODFIT_COVERAGE)
  foreach(engine podfit_ref podfit_fast)
    target_compile_options(${engine} PRIVATE -O1 -fprofile-instr-generate -fcoverage-mapping)
    target_link_options(${engine} INTERFACE -fprofile-instr-generate)
  endforeach()
endif()
