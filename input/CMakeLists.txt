foreach(folder text manifests operators clouds problem edits)
  add_subdirectory(${folder})
endforeach()

# Only known_clouds.cpp and the tests see inside a cloud.
podfit_folder(input USES podfit_edits)
target_link_libraries(podfit_input PRIVATE ${cloud_libraries})
podfit_tests(input USES podfit_input ${cloud_libraries})
