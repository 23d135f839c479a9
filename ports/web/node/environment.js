// Emscripten puts this in each program that runs under Node, to give it the real environment.
Module.preRun = () => Object.assign(Module.ENV, process.env);

// With processor time, no test depends on how busy the machine is.
Module.host = { processorSeconds: () => process.cpuUsage().user / 1e6 };
