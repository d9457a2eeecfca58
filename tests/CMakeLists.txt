pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# Debian's own Python comes first, since its packages are the ones that scripts/test installs.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

# Each test_*.c under tests/LAYER is a program that links only that layer and those below it. Any other
# C file there is shared by that layer's tests.
foreach(layer base platform core store import reports app site desk)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS "${layer}/test_*.c")
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS "${layer}/*.c")
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${layer}_helpers OBJECT ${helpers})
        target_include_directories(${layer}_helpers PRIVATE . ..)
        target_link_libraries(${layer}_helpers PRIVATE ${layer}_objects)
        set(helpers $<TARGET_OBJECTS:${layer}_helpers>)
        target_compile_definitions(${layer}_helpers PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    endif()
    foreach(source IN LISTS tests)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${layer}_${name} "${source}" ${helpers})
        target_include_directories(${layer}_${name} PRIVATE . ..)
        target_compile_definitions(${layer}_${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${layer}_${name} PRIVATE ${layer} PkgConfig::CMOCKA)
        add_test(NAME ${layer}/${name} COMMAND ${layer}_${name})
    endforeach()
endforeach()

file(GLOB scenarios RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "e2e/test_*.py" "browser/test_*.py")
foreach(scenario IN LISTS scenarios)
    string(REGEX REPLACE "\\.py$" "" name "${scenario}")
    add_test(NAME ${name} COMMAND ${PYTHON} -B -m pytest -q -ra -p no:cacheprovider
                                  "${CMAKE_CURRENT_SOURCE_DIR}/${scenario}")
    # pytest exits with 5 when a whole file skips itself.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "MUDMARCH=$<TARGET_FILE:mudmarch>"
                                            SKIP_RETURN_CODE 5)
endforeach()

add_subdirectory(fuzz)
