podfit_room(input USES podfit_model)
target_link_libraries(podfit_input PRIVATE Boost::headers PkgConfig::YAML)
podfit_tests(input USES podfit_input)
