"""What companies and exchanges publish, each figure with the day on which it became known."""
