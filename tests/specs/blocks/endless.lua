return { "endless" }
