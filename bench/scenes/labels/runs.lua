return { { title = "1,000 changing labels", ways = { "print", "text" }, whole_frame_count = 60 } }
