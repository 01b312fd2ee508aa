return { water = true, collider = { sensor = true, group = "hazard", hits = "fox" } }
