add_executable(bench-read dump.cpp main.cpp)
target_link_libraries(bench-read PRIVATE podfit_input)
target_compile_definitions(bench-read PRIVATE PODFIT_PROGRAM="$<TARGET_FILE:podfit>")
add_dependencies(bench-read podfit)
podfit_warnings(bench-read)

add_test(NAME bench-read COMMAND bench-read 20)
