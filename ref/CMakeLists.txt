podfit_room(ref USES podfit_model)
