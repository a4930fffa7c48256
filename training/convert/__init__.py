"""Turns the handwriting as it is published into the lines that training reads."""
