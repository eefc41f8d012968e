//! What ac-library-rs's modular integers lack.
