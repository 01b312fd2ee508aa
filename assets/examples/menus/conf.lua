return { title = "Menus", width = 640, height = 480, background = "#2a3a4a" }
