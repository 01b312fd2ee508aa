return { enemy = {}, sprite = {}, collider = {} }
