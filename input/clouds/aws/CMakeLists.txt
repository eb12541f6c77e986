podfit_folder(aws USES podfit_clouds)
