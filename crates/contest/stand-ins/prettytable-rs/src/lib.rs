//! The interface that cargo-equip compiles against. Its one table goes into a doc comment that the
//! bundler does not read, so a table here keeps nothing.

use std::fmt;

pub mod format {
    #[derive(Default)]
    pub struct FormatBuilder;

    impl FormatBuilder {
        pub fn new() -> Self {
            Self
        }

        pub fn column_separator(self, _: char) -> Self {
            self
        }

        pub fn borders(self, _: char) -> Self {
            self
        }

        pub fn build(self) -> Self {
            self
        }
    }
}

pub struct Row;

impl Row {
    pub fn add_cell(&mut self, _: String) {}
}

#[macro_export]
macro_rules! cell {
    ($text:expr) => {
        $text.to_string()
    };
}

#[macro_export]
macro_rules! row {
    ($text:expr) => {{
        drop($text);
        $crate::Row
    }};
}

#[derive(Default)]
pub struct Table(format::FormatBuilder);

impl Table {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn get_format(&mut self) -> &mut format::FormatBuilder {
        &mut self.0
    }

    pub fn add_row(&mut self, _: Row) {}

    pub fn is_empty(&self) -> bool {
        true
    }
}

impl fmt::Display for Table {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}
