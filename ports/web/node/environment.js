// Emscripten puts this in each program that runs under Node, to give it the real environment.
Module.preRun = () => Object.assign(Module.ENV, process.env);
