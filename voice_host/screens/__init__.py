"""What people and programs can read."""
