return { { title = "a scrolling 1,000 x 1,000 map", ways = {}, whole_frame_count = 60 } }
