return { title = "Timers, tweens and sequences", width = 640, height = 400, background = "#1b1f2a" }
