podfit_folder(clouds USES podfit_manifests)

# Each folder here is a cloud, and a library of the same name.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH cloud)
  add_subdirectory(${cloud})
  list(APPEND cloud_libraries podfit_${cloud})
endforeach()
set(cloud_libraries ${cloud_libraries} PARENT_SCOPE)
