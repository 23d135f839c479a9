pkg_check_modules(ODE REQUIRED IMPORTED_TARGET GLOBAL ode)
gait_layer(dynamics gait_character PkgConfig::ODE)
