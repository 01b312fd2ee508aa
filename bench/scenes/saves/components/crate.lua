component.props = { weight = 1, label = "crate", contents = {} }
