std = "lua54"
max_line_length = 130
read_globals = { "gait", "vec3", "quat" }
exclude_files = { "build/", "tests/released/[0-9]*/" }

-- Definitions only: they declare the globals, their functions have no bodies, and nothing reads their classes.
files["scripts/types"] = { globals = { "gait", "vec3", "quat" }, unused_args = false, ignore = { "241" } }
