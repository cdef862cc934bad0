"""Company data: kept, imported, synced and loaded."""
