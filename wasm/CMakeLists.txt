if(OCCAM_QUICK_LINK)
  set(link_optimisation -O1)
else()
  set(link_optimisation
    # Each tier has had its inlining and vectorising. Across files, only what shrinks is wanted.
    LINKER:-mllvm=-inline-threshold=0,-mllvm=-vectorize-loops=false,-mllvm=-vectorize-slp=false
    # Like functions side by side compress better. The symbol map keeps their names for the sort,
    # which Emscripten's own -Os would undo.
    -O2 --emit-symbol-map -sBINARYEN_EXTRA_PASSES=-Os,--reorder-functions-by-name)
endif()

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
add_library(occam_binding OBJECT ${sources})
target_link_libraries(occam_binding PRIVATE occam_settings INTERFACE embind)
target_compile_options(occam_binding PRIVATE -Oz)
target_compile_definitions(occam_binding PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(occam_binding INTERFACE
  ${link_optimisation}
  -msimd128 -fwasm-exceptions -fno-rtti -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
  # The library loads the module itself, so the glue needs no Node code for bundlers to trip on.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  # Eigen puts temporaries of up to 128 KB on the stack.
  -sSTACK_SIZE=2MB
  # No eval, so that a strict Content-Security-Policy can run it.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

# The same objects, linked three times: with their help, for the generators; without it, for the
# library; and without what only the application labs use.
add_executable(described)
target_link_libraries(described PRIVATE occam_binding occam_core)
add_executable(occam)
target_link_libraries(occam PRIVATE occam_binding occam_shipped)
add_executable(foundations)
target_link_libraries(foundations PRIVATE occam_binding occam_foundations)

# clang-tidy does not go through emcc, which would add these.
set(sse_macros SSE SSE2 SSE3 SSSE3 SSE4_1 SSE4_2)
list(TRANSFORM sse_macros REPLACE ".+" "--extra-arg=-D__\\0__")
occam_tidy(occam_binding ${sse_macros}
  --extra-arg=--target=wasm32-unknown-emscripten
  --extra-arg=--sysroot=${EMSCRIPTEN_SYSROOT}
  --extra-arg=-isystem${EMSCRIPTEN_SYSROOT}/include/compat)
