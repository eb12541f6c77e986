podfit_room(input USES podfit_model)
target_link_libraries(podfit_input PRIVATE Boost::headers PkgConfig::YAML Threads::Threads)
set_source_files_properties(text/boost_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # slow, and never changes
podfit_tests(input USES podfit_input)
