podfit_folder(forgeries USES podfit_fuzz)
add_executable(podfit-forgeries main.cpp)
target_link_libraries(podfit-forgeries PRIVATE podfit_forgeries)
target_include_directories(podfit-forgeries SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
podfit_warnings(podfit-forgeries)

foreach(command plan estimate consolidate)
  add_test(NAME forgeries-${command} COMMAND podfit-forgeries ${command} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
