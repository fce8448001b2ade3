"""The stand-in for fc-solve: its flags, boards and output, and the script that bears its name."""
