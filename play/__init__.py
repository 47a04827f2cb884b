"""The door for actions, undo, passing time, and the play screen."""
