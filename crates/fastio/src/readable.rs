use crate::Io;
use crate::scan::{quick_integer, quick_wide_integer};
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};
use std::any::type_name;
use std::str::FromStr;

/// What [`Io::read`] can read. A `char` is a token of one character, and a modint is any `i64`.
#[diagnostic::on_unimplemented(
    message = "`Io` cannot read `{Self}`",
    note = "use `io.read_vec(len)` for a `Vec` and `io.read_bytes()` for a word as bytes, or implement `Readable`"
)]
pub trait Readable {
    /// Reads one value.
    ///
    /// Complexity: O(its length).
    fn read_from(io: &Io) -> Self;
}

/// Cold, so that the integer path is laid out straight.
#[cfg_attr(not(lean_reader), cold)]
pub(crate) fn parse<T: FromStr>(token: &[u8]) -> T {
    let value = str::from_utf8(token)
        .ok()
        .and_then(|text| text.parse().ok());
    value.unwrap_or_else(|| {
        let shown = token[..token.len().min(60)].escape_ascii();
        panic!(
            "expected {} in the input, found \"{shown}\"",
            type_name::<T>()
        )
    })
}

macro_rules! readable_integers {
    ($quick:ident $($type:ty)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from(io: &Io) -> Self {
                let mut input = io.input.borrow_mut();
                let token = input.token();
                $quick(token, Self::MIN != 0).unwrap_or_else(|| parse(token.0))
            }
        }
    )*};
}
readable_integers!(quick_integer u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
readable_integers!(quick_wide_integer u128 i128);

macro_rules! readable_by_parsing {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            fn read_from(io: &Io) -> Self {
                io.with_token(parse)
            }
        }
    )*};
}
readable_by_parsing!(f32 f64 char String);

macro_rules! readable_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Readable, $($rest: Readable),*> Readable for ($first, $($rest),*) {
            #[inline(always)]
            fn read_from(io: &Io) -> Self {
                (io.read(), $(io.read::<$rest>()),*)
            }
        }
        readable_tuples!($($rest)*);
    };
}
readable_tuples!(A B C D E F G H);

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read_from(io: &Io) -> Self {
        std::array::from_fn(|_| io.read())
    }
}

/// Most inputs are already reduced, which spares them the sign and the division.
#[inline(always)]
fn read_residue(io: &Io, modulus: u32) -> u32 {
    let mut input = io.input.borrow_mut();
    let token = input.token();
    let value = match quick_integer::<u64>(token, false) {
        Some(value) if value < modulus.into() => return value as u32,
        _ => quick_integer::<i64>(token, true).unwrap_or_else(|| parse(token.0)),
    };
    value.rem_euclid(modulus.into()) as u32
}

impl<M: Modulus> Readable for StaticModInt<M> {
    #[inline(always)]
    fn read_from(io: &Io) -> Self {
        Self::raw(read_residue(io, M::VALUE))
    }
}

impl<I: Id> Readable for DynamicModInt<I> {
    #[inline(always)]
    fn read_from(io: &Io) -> Self {
        Self::raw(read_residue(io, Self::modulus()))
    }
}
