return { title = "Bodies", background = "#22252e" }
