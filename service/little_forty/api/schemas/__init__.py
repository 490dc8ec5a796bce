"""Request schemas check input. Response schemas only describe, and tests hold answers to them."""
