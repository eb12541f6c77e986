add_subdirectory(gen)
podfit_tests(props USES podfit_gen podfit_ref podfit_fast podfit_check rapidcheck)
