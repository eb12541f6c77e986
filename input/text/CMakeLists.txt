podfit_folder(text USES podfit_model)
target_link_libraries(podfit_text PRIVATE Boost::headers PkgConfig::YAML Threads::Threads)
set_source_files_properties(boost_json.cpp pattern.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # slow, and never change
