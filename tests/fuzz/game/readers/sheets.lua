local sheets = {}

sheets.seeds = { "seeds/atlas.json", "seeds/phaser.json", "seeds/atlas.xml", "seeds/generic.xml",
  "seeds/grid.json", "seeds/list.json" }

function sheets.load(path)
  return cs.sheet.load(path)
end

function sheets.play(sheet, stage)
  stage:spawn { animation = { sheet = sheet, use_pivots = true } }
  for index, clip in ipairs(sheet.clips) do
    sheet:get_duration(clip)
    stage:spawn { animation = { sheet = sheet, playing = clip, speed = index % 2 == 0 and -40 or 40 } }
  end
  for frame = 1, math.min(sheet.frame_count, 8) do
    sheet:get_frame_name(frame)
    sheet:get_pivot(frame)
    stage:spawn { sprite = { image = sheet:get_frame(frame) } }
  end
  coroutine.yield()
  sheet:get_slice("box", sheet.frame_count)
end

return sheets
