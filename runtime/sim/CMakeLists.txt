gait_layer(sim gait_dynamics gait_model gait_script gait_game)
set_property(TARGET gait_sim PROPERTY LINK_INTERFACE_MULTIPLICITY 4)
