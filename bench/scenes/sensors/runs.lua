return { { title = "10,000 sensor bullets, 200 targets", ways = {}, whole_frame_count = 60 } }
