-- A peg for a lever to rest on.
return { sprite = { image = "images/peg.png", layer = 4 }, collider = { shape = "circle", radius = 11 } }
