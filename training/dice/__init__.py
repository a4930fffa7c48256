"""The two models that read a tray of dice: one finds the dice, and one reads their faces."""
