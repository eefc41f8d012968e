use crate::Io;
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};

/// What [`Io::print`] can print: numbers, text and modints as `{}` shows them, and tuples, arrays,
/// slices and `Vec`s with spaces between the parts. For anything else use `write!(io, …)`.
pub trait Printable {
    /// Prints the value.
    ///
    /// Complexity: O(its length).
    fn print_to(&self, io: &Io);
}

macro_rules! printable {
    ($($($type:ty),* => |$value:ident, $io:ident| $body:expr;)*) => {$($(
        impl Printable for $type {
            #[inline(always)]
            fn print_to(&self, $io: &Io) {
                let $value = self;
                $body
            }
        }
    )*)*};
}
printable! {
    u8, u16, u32, u64, usize => |x, io| io.output.borrow_mut().integer(false, *x as _);
    i8, i16, i32, i64, isize => |x, io| io.output.borrow_mut().integer(*x < 0, x.unsigned_abs() as _);
    u128, i128, f32, f64 => |x, io| io.write_fmt(format_args!("{x}"));
    str, String => |x, io| io.print_bytes(x.as_bytes());
    char => |x, io| io.print(&*x.encode_utf8(&mut [0; 4]));
}

macro_rules! printable_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Printable, $($rest: Printable),*> Printable for ($first, $($rest),*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            fn print_to(&self, io: &Io) {
                let (first, $($rest),*) = self;
                io.print(first);
                $(io.put(b' '); io.print($rest);)*
            }
        }
        printable_tuples!($($rest)*);
    };
}
printable_tuples!(A B C D E F G H);

impl<T: Printable + ?Sized> Printable for &T {
    #[inline(always)]
    fn print_to(&self, io: &Io) {
        T::print_to(self, io);
    }
}

impl<T: Printable> Printable for [T] {
    fn print_to(&self, io: &Io) {
        io.print_spaced(self);
    }
}

impl<T: Printable, const N: usize> Printable for [T; N] {
    fn print_to(&self, io: &Io) {
        io.print_spaced(self);
    }
}

impl<T: Printable> Printable for Vec<T> {
    fn print_to(&self, io: &Io) {
        io.print_spaced(self);
    }
}

impl<M: Modulus> Printable for StaticModInt<M> {
    #[inline(always)]
    fn print_to(&self, io: &Io) {
        io.print(self.val());
    }
}

impl<I: Id> Printable for DynamicModInt<I> {
    #[inline(always)]
    fn print_to(&self, io: &Io) {
        io.print(self.val());
    }
}
