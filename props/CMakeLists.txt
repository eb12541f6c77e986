add_subdirectory(gen)
add_subdirectory(judge)
podfit_tests(props USES podfit_advise podfit_judge rapidcheck)
target_sources(props_test PRIVATE property.cpp)
target_include_directories(props_test PRIVATE ${PROJECT_SOURCE_DIR})
# The linker takes the standard library's templates from the tests, so unoptimised ones would slow the engines too.
target_compile_options(props_test PRIVATE $<$<CONFIG:Release>:-O1>)
set_tests_properties(props PROPERTIES COST 240) # about its seconds, so that a parallel run starts it first
