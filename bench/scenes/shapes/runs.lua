return { { title = "9,000 mixed shapes", whole_frame_count = 20 } }
