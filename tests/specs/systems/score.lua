local score = { total = 0, spinner_system = cs.spinner }

function score.add(points)
  score.total = score.total + points
end

return score
