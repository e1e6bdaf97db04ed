//! Empty. Its manifest does the work.
