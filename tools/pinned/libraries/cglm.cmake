# Gait calls only its inline functions.
add_custom_target(cglm)
install(DIRECTORY ${source}/include/cglm DESTINATION include)
pkg_config(cglm 0.9.6)
licence(cglm LICENSE)
