podfit_folder(api USES podfit_check podfit_fast podfit_input podfit_ref podfit_results)
target_include_directories(podfit_api PRIVATE include)

# What other projects link: the objects of this folder and of all before it, in one archive behind one header.
add_library(podfit_library STATIC)
add_library(podfit::podfit ALIAS podfit_library)
get_property(libraries GLOBAL PROPERTY PODFIT_LIBRARIES)
foreach(library ${libraries})
  target_sources(podfit_library PRIVATE $<TARGET_OBJECTS:${library}>)
endforeach()
target_sources(podfit_library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/podfit/podfit.hpp)
target_compile_features(podfit_library PUBLIC cxx_std_17)
target_link_libraries(podfit_library PRIVATE PkgConfig::YAML $<$<NOT:$<BOOL:${PODFIT_STATIC}>>:fmt::fmt>)
set_target_properties(podfit_library PROPERTIES OUTPUT_NAME podfit EXPORT_NAME podfit LINKER_LANGUAGE CXX)

podfit_tests(api USES podfit::podfit)

if(PODFIT_BUILD_TESTS)
  add_executable(node_cost ${PROJECT_SOURCE_DIR}/examples/library/node_cost.cpp)
  target_link_libraries(node_cost PRIVATE podfit::podfit)
  podfit_warnings(node_cost)
  add_test(NAME library-example COMMAND node_cost ${PROJECT_SOURCE_DIR}/examples/shop)
endif()
