cmake_minimum_required(VERSION 3.25)
project(podfit VERSION 0.1.0 DESCRIPTION "Plans Kubernetes nodes from files alone" LANGUAGES CXX)

option(PODFIT_BUILD_TESTS "Build the tests, the fuzz corpus replay and bench" ${PROJECT_IS_TOP_LEVEL})
option(PODFIT_BUILD_PROGRAM "Build the podfit command, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(PODFIT_STATIC "Link libyaml and fmt statically, and the podfit command with no shared library" OFF)
# jemalloc is built for one size of page, and only on x86-64 have all kernels the same.
string(COMPARE EQUAL "${CMAKE_SYSTEM_PROCESSOR}" x86_64 is_x86_64)
option(PODFIT_JEMALLOC "Link the podfit command and bench with jemalloc" ${is_x86_64})
option(PODFIT_WERROR "Treat warnings as errors" OFF)
option(PODFIT_COVERAGE "Count the branches taken in the engines, with clang" OFF)
set(PODFIT_NO_UNITY "" CACHE STRING "A regular expression for the targets to compile file by file, such as fast|check")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PODFIT_BUILD_TESTS)
  set(PODFIT_BUILD_PROGRAM ON) # the tests drive it
  enable_testing()
endif()

include(cmake/dependencies.cmake)
include(cmake/libraries.cmake)

set(folders model input ref fast check app/results app/api)
if(PODFIT_BUILD_PROGRAM)
  list(APPEND folders app/report app/advise app/cli)
endif()
if(PODFIT_BUILD_TESTS)
  list(APPEND folders props corpus fuzz bench scripts)
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
