//! Input that no honest peer or editor would produce. None of it may cause a panic, a hang or a
//! large allocation.

mod mangled_bytes;
