"""What a Move is made of: actions, questions, events, steps and messages. It knows no game."""
