"""Backups: their file, making one, restoring one, and the embedded store that is saved as one."""
