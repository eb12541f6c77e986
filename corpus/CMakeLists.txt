podfit_tests(corpus USES podfit_cli)
target_compile_definitions(corpus_test PRIVATE PODFIT_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}")
