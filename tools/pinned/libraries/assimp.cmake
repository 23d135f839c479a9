# The importers of the formats in docs/designer/levels.md, and the steps that they or Gait ask for.
set(importers 3DS 3MF AC B3D Collada FBX LWO MS3D OFF Ply STL X)
set(steps TRIANGULATE GLOBALSCALE MAKELEFTHANDED FLIPUVS FLIPWINDINGORDER VALIDATEDS)

# Everything else that the two registries name is switched off.
file(READ ${source}/code/Common/ImporterRegistry.cpp importer_registry)
file(READ ${source}/code/Common/PostStepRegistry.cpp step_registry)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" unwanted "${importer_registry} ${step_registry}")
string(TOUPPER "${importers};${steps}" wanted)
list(JOIN wanted | wanted)
list(FILTER unwanted EXCLUDE REGEX "_NO_(${wanted})_(IMPORTER|PROCESS)$")

set(GIT_COMMIT_HASH 0)
set(ASSIMP_VERSION_MAJOR 5)
set(ASSIMP_VERSION_MINOR 4)
set(ASSIMP_VERSION_PATCH 3)
set(ASSIMP_PACKAGE_VERSION 0)
configure_file(${source}/include/assimp/revision.h.in ${generated}/assimp/revision.h)
configure_file(${source}/include/assimp/config.h.in ${generated}/assimp/config.h)

list(TRANSFORM importers REPLACE "(.+)" "code/AssetLib/\\1/*.cpp")
compile(FILES code/Common/*.cpp code/CApi/CInterfaceIOWrapper.cpp code/Geometry/*.cpp code/Material/*.cpp
              code/PostProcessing/ConvertToLHProcess.cpp code/PostProcessing/ProcessHelper.cpp
              code/PostProcessing/ScaleProcess.cpp code/PostProcessing/TriangulateProcess.cpp
              code/PostProcessing/ValidateDataStructure.cpp ${importers} ../pugixml/src/pugixml.cpp
        EXCEPT "Export[A-Za-z]*\\.cpp$"
        INCLUDES . code include ../pugixml/src ../utfcpp/source ../zlib ../zlib/contrib/minizip
        DEFINES ${unwanted} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB STB_USE_HUNTER PUGIXML_NO_XPATH
        OPTIONS ${COLD} -fno-strict-aliasing)
target_precompile_headers(assimp PRIVATE <algorithm> <functional> <map> <memory> <set> <sstream> <unordered_map>
                          <vector> <assimp/scene.h> <assimp/BaseImporter.h> <assimp/DefaultLogger.hpp>)
install(DIRECTORY ${source}/include/assimp DESTINATION include PATTERN *.in EXCLUDE)
headers(assimp ${generated}/assimp/config.h)
pkg_config(assimp 5.4.3 LIBS -lminizip -lzlib)
licence(assimp LICENSE)
licence(pugixml ../pugixml/LICENSE.md)
licence(utfcpp ../utfcpp/LICENSE)
