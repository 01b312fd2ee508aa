return { title = "Particles", width = 640, height = 400, background = "#0d1020" }
