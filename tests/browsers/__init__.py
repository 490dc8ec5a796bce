"""The page's main jobs in Firefox and WebKit, through nothing but what a player sees."""
