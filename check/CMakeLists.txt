podfit_room(check USES podfit_model)
