podfit_folder(manifests USES podfit_text)
target_link_libraries(podfit_manifests PRIVATE Boost::headers)
