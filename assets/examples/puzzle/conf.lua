return { id = "puzzle", title = "Windfall", width = 1280, height = 720, background = "#a5dcec" }
