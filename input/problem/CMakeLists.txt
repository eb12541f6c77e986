podfit_folder(problem USES podfit_manifests Boost::headers)
