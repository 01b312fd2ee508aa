return { id = "swarm", title = "Swarm", width = 1280, height = 720, background = "#080418" }
