podfit_room(fast USES podfit_model Boost::headers)
target_include_directories(podfit_fast SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
podfit_tests(fast USES podfit_fast)
