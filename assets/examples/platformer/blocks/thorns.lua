return { thorns = true, collider = { sensor = true, group = "hazard", hits = "fox" } }
