-- A peg. Set `to`.
return { rope = true, sprite = { image = "images/peg.png", layer = 4 } }
