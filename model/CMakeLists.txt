podfit_room(model USES fmt::fmt)
podfit_tests(model USES podfit_model)
