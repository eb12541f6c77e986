podfit_folder(check USES podfit_model)

if(PODFIT_BUILD_TESTS)
  add_test(NAME check-conformance COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance_test.py $<TARGET_FILE:podfit> --quick)
  set_tests_properties(check-conformance PROPERTIES SKIP_RETURN_CODE 77)
endif()
podfit_tests(check USES podfit_check podfit_input podfit_ref)
