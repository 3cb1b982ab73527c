//! What a problem setter keeps: generators, textbook solvers and checkers.
