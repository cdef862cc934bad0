"""Reading what TWSE and TPEx send, for syncs and for imports alike."""
