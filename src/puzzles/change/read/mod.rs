//! Tables of values, as people save them.
