podfit_folder(upstream USES podfit_fuzz)

add_executable(podfit-upstream main.cpp)
target_link_libraries(podfit-upstream PRIVATE podfit_upstream)
podfit_warnings(podfit-upstream)
