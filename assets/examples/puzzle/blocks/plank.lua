-- Fixed in the air. Scale it to any length.
return { timber = true, collider = { width = 256, height = 20 } }
