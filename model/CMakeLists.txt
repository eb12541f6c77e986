podfit_folder(model USES ${PODFIT_FMT})
podfit_tests(model USES podfit_model)
