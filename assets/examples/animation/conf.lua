return { title = "Animation", filter = "nearest", background = "#3b4a63" }
