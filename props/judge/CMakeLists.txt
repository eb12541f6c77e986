podfit_folder(judge USES podfit_gen podfit_ref podfit_fast podfit_check)
