"""Makes this folder a Python package too, so that the service can serve the library."""
