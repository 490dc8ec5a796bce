"""Guests and accounts: signing up, logging in, profiles, saved settings and statistics."""
