//! Probabilities and expectations from the outcomes of one state.
