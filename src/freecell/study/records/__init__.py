"""What a sweep asks and learns: setups, tasks, rows and parts. It imports no more of `study`."""
