#include <iostream>

#include "bench/run.hpp"

int main(int argc, char** argv) { return podfit::bench::run({argv + 1, argv + argc}, std::cout, std::cerr); }
