compile(FILES src/indexcodec.cpp src/vertexcodec.cpp src/vertexfilter.cpp src/indexgenerator.cpp
        src/simplifier.cpp OPTIONS ${HOT})
headers(. src/meshoptimizer.h)
cmake_package()
licence(meshoptimizer LICENSE.md)
