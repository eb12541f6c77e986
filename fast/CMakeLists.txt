podfit_folder(fast USES podfit_model Boost::headers)
target_include_directories(podfit_fast SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
# At -O2, g++ runs out of its budget for inlining and leaves calls to one-line functions in the inner loop.
target_compile_options(podfit_fast PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3 --param=inline-unit-growth=100>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(podfit_fast PRIVATE -mpopcnt) # or counting a word's bits is a call
endif()
podfit_tests(fast USES podfit_fast)
# Planning and consolidating spend their time in the same small functions, which can be inlined only within one unit.
file(GLOB shared_sources *.cpp consolidate/*.cpp)
set_source_files_properties(${shared_sources} PROPERTIES UNITY_GROUP plan)
