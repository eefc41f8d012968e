//! Products of sequences: modular, exact, bitwise, GCD and LCM.
