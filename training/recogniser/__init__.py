"""Trains Strikeout's handwriting recogniser."""
