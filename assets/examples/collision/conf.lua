return { title = "Collision", background = "#1d2b3a" }
