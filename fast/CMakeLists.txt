podfit_room(fast USES podfit_model Boost::headers)
podfit_tests(fast USES podfit_fast podfit_input)
