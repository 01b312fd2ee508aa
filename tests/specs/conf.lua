return { width = 64, height = 48 }
