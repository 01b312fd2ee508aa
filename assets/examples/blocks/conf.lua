return { title = "Blocks", background = "#14161f" }
