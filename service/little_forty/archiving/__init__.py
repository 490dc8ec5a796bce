"""A worker's writes to SQL: it copies the feed's results, and moves idle games out of Redis.

Each write reads Redis inside a transaction that no other writer shares, commits, and only then
changes Redis. So any step can be killed and repeated.
"""
