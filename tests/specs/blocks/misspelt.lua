return { spinner = { sped = 1 } }
