// Runs the engine's Lua.
#pragma once

// Returns the process's exit status.
int host_run(int argument_count, char **arguments);
