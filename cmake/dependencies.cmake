find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
if(PODFIT_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(XXHASH REQUIRED libxxhash) # only its header is used

# Debian has no static fmt. Its header-only form is slow to compile, so only the static build uses that.
set(PODFIT_FMT $<IF:$<BOOL:${PODFIT_STATIC}>,fmt::fmt-header-only,fmt::fmt>)

if(PODFIT_BUILD_PROGRAM)
  find_package(CLI11 CONFIG REQUIRED)
  if(PODFIT_JEMALLOC)
    pkg_check_modules(JEMALLOC REQUIRED IMPORTED_TARGET jemalloc)
  endif()
endif()

if(PODFIT_BUILD_TESTS)
  # The system's own, which sees the modules that its package manager installs.
  find_program(PODFIT_PYTHON python3 HINTS /usr/bin REQUIRED)
  find_package(GTest CONFIG REQUIRED)
  find_package(rapidcheck CONFIG REQUIRED)
  find_package(benchmark CONFIG REQUIRED)
endif()
