return { title = "Flock", id = "cgame-flock", background = "#16324a" }
