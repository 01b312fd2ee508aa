-- love bench/love SCENE FRAMES [scene arguments]
require("harness")
require(table.remove(arg, 2) .. ".main")
