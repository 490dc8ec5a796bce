"""Little Forty, the two-deck solitaire: rules engine, HTTP API and solver."""
