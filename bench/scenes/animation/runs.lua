return { { title = "10,000 animated sprites", ways = {}, whole_frame_count = 60 } }
