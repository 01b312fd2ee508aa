return { title = "Map", filter = "nearest", background = "#3878be" }
