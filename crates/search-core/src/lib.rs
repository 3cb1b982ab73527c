//! Grid searches, backtracking, knight's tours and checked input for online judges.
