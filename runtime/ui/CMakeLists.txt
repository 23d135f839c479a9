pkg_check_modules(UI_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL imgui)
gait_layer(ui gait_render gait_game PkgConfig::UI_LIBRARIES ${CMAKE_DL_LIBS})
