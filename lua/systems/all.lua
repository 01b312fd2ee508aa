-- The built-in systems written in Lua. Each module is a function that fills in its table in cs.
return {
  "debug",
  "game",
  "keyboard",
  "mouse",
  "timing",
}
