return { { title = "1,500 bodies in a pile", whole_frame_count = 200 } }
