compile(FILES imgui*.cpp backends/imgui_impl_opengl3.cpp INCLUDES . OPTIONS ${COLD}
        DEFINES IMGUI_DISABLE_DEMO_WINDOWS $<$<BOOL:${EMSCRIPTEN}>:IMGUI_IMPL_OPENGL_ES3>)
headers(imgui *.h)
headers(imgui/backends backends/imgui_impl_opengl3.h)
pkg_config(imgui 1.90.1 INCLUDE imgui)
licence(imgui LICENSE.txt)
