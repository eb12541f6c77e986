# Uses an installed podfit or, given -DPODFIT_GIT_URL=..., fetches and builds it.
cmake_minimum_required(VERSION 3.25)
project(node_cost LANGUAGES CXX)

if(PODFIT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(podfit GIT_REPOSITORY ${PODFIT_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(podfit)
else()
  find_package(podfit 0.1 REQUIRED)
endif()

add_executable(node_cost node_cost.cpp)
target_link_libraries(node_cost PRIVATE podfit::podfit)
