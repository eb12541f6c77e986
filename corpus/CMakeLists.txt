podfit_tests(corpus USES podfit_cli)
target_compile_definitions(corpus_test PRIVATE PODFIT_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(corpus PROPERTIES COST 90) # about its seconds, so that a parallel run starts it early

# A tenth of the cases. .ci/run tries them all.
foreach(engine ref fast)
  add_test(NAME conformance-${engine}
           COMMAND ${PROJECT_SOURCE_DIR}/scripts/conformance $<TARGET_FILE:podfit> --engine ${engine} --only *0)
  set_tests_properties(conformance-${engine} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
