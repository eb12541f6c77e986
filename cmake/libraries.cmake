# Each folder of the architecture is one library that sees only the headers of the folders it names.

function(podfit_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    -ffp-contract=off # scores and prices must not depend on fused instructions
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 misjudges std::string's operator+
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations> # clang 19 objects to libstdc++ 12's stable_sort
    $<$<BOOL:${PODFIT_WERROR}>:-Werror>)
endfunction()

# Compiles the sources of each folder as one file, since most of a source's time goes to the headers and templates that
# it shares with its neighbours. Names in anonymous namespaces must therefore differ within a folder.
function(podfit_unity target)
  if(PODFIT_NO_UNITY AND target MATCHES "${PODFIT_NO_UNITY}")
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # g++ takes an included source for a header, in which a private type would be a mistake.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# podfit_folder(NAME USES target...) makes podfit_NAME from this folder's sources, apart from tests and main.cpp.
# Its include path holds only links to the folder's contents, so including a folder that USES does not lead to fails to
# compile. A folder within that is a library itself is no part of it.
function(podfit_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" USES)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(REMOVE_RECURSE ${include_root})
  file(MAKE_DIRECTORY ${include_root}/${folder})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
  foreach(entry ${entries})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
    if(EXISTS ${path}/CMakeLists.txt)
      file(GLOB_RECURSE inner ${path}/*.cpp)
      list(REMOVE_ITEM sources ${inner})
    else()
      file(CREATE_LINK ${path} ${include_root}/${folder}/${entry} SYMBOLIC)
    endif()
  endforeach()

  add_library(podfit_${name} STATIC ${sources})
  target_include_directories(podfit_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_link_libraries(podfit_${name} PUBLIC ${library_USES})
  podfit_warnings(podfit_${name})
  podfit_unity(podfit_${name})
  set_property(GLOBAL APPEND PROPERTY PODFIT_LIBRARIES podfit_${name})
endfunction()

# podfit_tests(NAME USES target...) makes the test NAME_test from every *_test.cpp in this folder.
function(podfit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
  if(NOT PODFIT_BUILD_TESTS OR NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${tests_USES} GTest::gtest_main)
  target_compile_options(${name}_test PRIVATE -O0) # optimising test bodies takes longer than running them
  podfit_warnings(${name}_test)
  podfit_unity(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# podfit_python_test(NAME PROGRAM) makes the test NAME from NAME_test.py in this folder. It finds the program's path in
# $PODFIT, and exits with 77 to be shown as skipped.
function(podfit_python_test name program)
  if(NOT PODFIT_BUILD_TESTS)
    return()
  endif()
  add_test(NAME ${name} COMMAND ${PODFIT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT PODFIT=$<TARGET_FILE:${program}> SKIP_RETURN_CODE 77)
endfunction()
