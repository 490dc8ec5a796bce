"""Real servers on loopback, each on a port of its own. The tests start theirs with these too."""
