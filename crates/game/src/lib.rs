//! Winners, Grundy numbers and scores from the rules of a game.
