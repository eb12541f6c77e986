podfit_folder(model USES ${PODFIT_FMT})
