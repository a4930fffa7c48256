"""Trains the small network that maps where the writing lies in a photo."""
