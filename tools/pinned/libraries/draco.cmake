# The decoder only.
set(features "#pragma once\n")
foreach(feature MESH_COMPRESSION POINT_CLOUD_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER
                PREDICTIVE_EDGEBREAKER BACKWARDS_COMPATIBILITY)
  string(APPEND features "#define DRACO_${feature}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/draco/draco_features.h CONTENT "${features}")

set(source ${source}/src/draco)
compile(FILES attributes/*.cc core/*.cc compression/decode.cc compression/*/*decod*.cc
              compression/point_cloud/algorithms/*_decoder.cc mesh/corner_table.cc mesh/mesh.cc
              mesh/mesh_attribute_corner_table.cc mesh/mesh_misc_functions.cc metadata/geometry_metadata.cc
              metadata/metadata.cc metadata/metadata_decoder.cc point_cloud/point_cloud.cc
        EXCEPT "(_test|_test_utils|cycle_timer|/integer_points_kd_tree_decoder)\\.cc$"
        INCLUDES .. OPTIONS ${COLD} "SHELL:-include cstdint")
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(DIRECTORY ${source} ${generated}/draco DESTINATION include FILES_MATCHING PATTERN *.h)
cmake_package()
licence(draco ../../LICENSE)
