podfit_room(gen USES podfit_model podfit_input)
