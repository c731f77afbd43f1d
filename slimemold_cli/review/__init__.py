"""A range of commits, the sessions that made it, and a brief for its reviewer."""
