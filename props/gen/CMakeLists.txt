podfit_folder(gen USES podfit_model podfit_input)
