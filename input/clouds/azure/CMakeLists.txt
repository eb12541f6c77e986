podfit_folder(azure USES podfit_clouds)
