podfit_folder(cli USES podfit_api podfit_check podfit_fast podfit_input podfit_ref podfit_report)
target_link_libraries(podfit_cli PRIVATE CLI11::CLI11)
# Optimising CLI11 would double the longest compilation, to speed up a fraction of a millisecond.
set_source_files_properties(parse.cpp PROPERTIES COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS PODFIT_VERSION="${PROJECT_VERSION}")

add_executable(podfit main.cpp)
target_link_libraries(podfit PRIVATE podfit_cli $<TARGET_NAME_IF_EXISTS:PkgConfig::JEMALLOC>)
target_compile_definitions(podfit PRIVATE $<$<BOOL:${PODFIT_JEMALLOC}>:PODFIT_JEMALLOC>)
target_link_options(podfit PRIVATE $<$<BOOL:${PODFIT_STATIC}>:-static>)
podfit_warnings(podfit)

podfit_tests(cli USES podfit_cli)
podfit_python_test(process podfit)
podfit_python_test(browser podfit)
podfit_python_test(formats podfit)
