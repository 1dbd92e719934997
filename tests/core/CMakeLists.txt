find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(occam_tests ${sources})
target_include_directories(occam_tests PRIVATE .)
target_link_libraries(occam_tests PRIVATE Occam::core GTest::gtest_main)
occam_precompile(occam_tests <gtest/gtest.h>)
occam_tidy(occam_tests)
