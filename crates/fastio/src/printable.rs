use crate::Io;
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};

/// What [`Io::print`] can print: numbers, text and modints as `{}` shows them, and tuples, arrays,
/// slices and `Vec`s with spaces between the parts. For anything else use `write!(io, …)`.
#[diagnostic::on_unimplemented(
    message = "`Io` cannot print `{Self}`",
    note = "use `io.println_all(values)` for an iterator or a set, and `writeln!(io, …)` for anything that has `Display`"
)]
pub trait Printable {
    /// Prints the value, then `end` if there is one.
    ///
    /// Complexity: O(its length).
    fn print_to(&self, io: &Io, end: Option<u8>);
}

macro_rules! printable {
    ($($($type:ty),* => |$value:ident, $io:ident, $end:ident| $body:expr;)*) => {$($(
        impl Printable for $type {
            #[inline(always)]
            fn print_to(&self, $io: &Io, $end: Option<u8>) {
                let $value = self;
                $body
            }
        }
    )*)*};
}
printable! {
    u8, u16, u32, u64, usize => |x, io, end| io.print_integer(false, *x as _, end);
    i8, i16, i32, i64, isize => |x, io, end| {
        io.print_integer(*x < 0, x.unsigned_abs() as _, end)
    };
    u128 => |x, io, end| io.print_wide_integer(false, *x, end);
    i128 => |x, io, end| io.print_wide_integer(*x < 0, x.unsigned_abs(), end);
    f32, f64 => |x, io, end| {
        io.write_fmt(format_args!("{x}"));
        io.print_bytes(end.as_slice())
    };
    str, String => |x, io, end| {
        io.print_bytes(x.as_bytes());
        io.print_bytes(end.as_slice())
    };
    char => |x, io, end| x.encode_utf8(&mut [0; 4]).print_to(io, end);
}

macro_rules! printable_tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Printable, $($rest: Printable),*> Printable for ($first, $($rest),*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            fn print_to(&self, io: &Io, end: Option<u8>) {
                let (first, $($rest),*) = self;
                first.print_to(io, Some(b' '));
                ($($rest),*).print_to(io, end);
            }
        }
        printable_tuples!($($rest)*);
    };
}
printable_tuples!(A B C D E F G H);

impl<T: Printable + ?Sized> Printable for &T {
    #[inline(always)]
    fn print_to(&self, io: &Io, end: Option<u8>) {
        T::print_to(self, io, end);
    }
}

impl<T: Printable> Printable for [T] {
    fn print_to(&self, io: &Io, end: Option<u8>) {
        io.print_spaced(self, end);
    }
}

impl<T: Printable, const N: usize> Printable for [T; N] {
    fn print_to(&self, io: &Io, end: Option<u8>) {
        io.print_spaced(self, end);
    }
}

impl<T: Printable> Printable for Vec<T> {
    fn print_to(&self, io: &Io, end: Option<u8>) {
        io.print_spaced(self, end);
    }
}

impl<M: Modulus> Printable for StaticModInt<M> {
    #[inline(always)]
    fn print_to(&self, io: &Io, end: Option<u8>) {
        self.val().print_to(io, end);
    }
}

impl<I: Id> Printable for DynamicModInt<I> {
    #[inline(always)]
    fn print_to(&self, io: &Io, end: Option<u8>) {
        self.val().print_to(io, end);
    }
}
