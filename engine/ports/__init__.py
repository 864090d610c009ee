"""What the engine needs from outside. The store and the outboxes implement these."""
