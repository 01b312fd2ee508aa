return { { title = "12,000 bullets", whole_frame_count = 60 } }
