return { { title = "50,000 particles", whole_frame_count = 30 } }
