//! A streaming reader and a buffered writer.
