return { { name = "part", script = {} } }
