-- They go on hurting whoever stays in them.
function component.update(component, block)
  for _, other in ipairs(block.collider:get_touching()) do
    other.fox:hurt()
  end
end
