//! The choice of a backend at run time.

use crate::Vector;
#[cfg(all(target_arch = "x86_64", not(lean_kernels)))]
use crate::features::HAS_AVX2;
use crate::portable::Portable;
use std::cell::Cell;

/// A computation written once for every [`Vector`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `simd::Kernel`",
    note = "a closure cannot be generic over the vector type: put the arguments in a struct, and implement `Kernel` for it"
)]
pub trait Kernel {
    /// What the computation returns.
    type Output;

    /// Does the computation.
    ///
    /// Mark it `#[inline(always)]`, and every function and closure under it that handles vectors:
    /// what is not inlined is compiled without the vector instructions, and is many times slower.
    /// Plain loops in here are auto-vectorised for the backend too.
    ///
    /// Complexity: O(the computation).
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs a hot loop on AVX-512, AVX2 or portable code, chosen at run time.
///
/// It takes the widest backend that the processor has, or the [forced](Backend::force) one.
///
/// Complexity: O(1) on top of the kernel.
#[doc(alias(
    "SIMD",
    "AVX2",
    "vectorise",
    "vectorize",
    "pragma target",
    "intrinsics"
))]
#[inline]
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    fn on<V: Vector, K: Kernel>(kernel: K) -> K::Output {
        V::outlined(
            #[inline(always)]
            || kernel.run::<V>(),
        )
    }
    #[cfg(all(target_arch = "x86_64", not(lean_kernels)))]
    {
        let backend = Backend::active();
        #[cfg(not(lean_avx512))]
        if backend == Backend::Avx512 {
            return on::<crate::x86::Avx512, K>(kernel);
        }
        if backend == Backend::Avx2 {
            return on::<crate::x86::Avx2, K>(kernel);
        }
    }
    on::<Portable, K>(kernel)
}

/// An instruction set that kernels are compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// 16 lanes; needs AVX-512F, and all that `Avx2` needs.
    Avx512,
    /// 8 lanes; needs AVX2, FMA, BMI1, BMI2, LZCNT and POPCNT, which plain code in a kernel uses too.
    Avx2,
    /// 8 lanes in plain Rust.
    Portable,
}

thread_local! {
    static ACTIVE: Cell<Backend> = Cell::new(Backend::fastest());
}

impl Backend {
    /// The backends that this build and this processor can run, the fastest first.
    ///
    /// Complexity: O(1).
    pub fn available() -> &'static [Self] {
        &[Self::Avx512, Self::Avx2, Self::Portable][Self::fastest() as usize..]
    }

    fn fastest() -> Self {
        #[cfg(all(target_arch = "x86_64", not(lean_kernels)))]
        if *HAS_AVX2 {
            #[cfg(not(lean_avx512))]
            if is_x86_feature_detected!("avx512f") {
                return Self::Avx512;
            }
            return Self::Avx2;
        }
        Self::Portable
    }

    /// The backend that [`dispatch`] uses on this thread.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn active() -> Self {
        ACTIVE.get()
    }

    /// Calls `body` with this backend active on this thread, for tests and benchmarks.
    ///
    /// Complexity: O(1) on top of `body`.
    ///
    /// # Panics
    ///
    /// If the backend is not [available](Self::available).
    pub fn force<R>(self, body: impl FnOnce() -> R) -> R {
        struct Restore(Backend);
        impl Drop for Restore {
            fn drop(&mut self) {
                ACTIVE.set(self.0);
            }
        }
        assert!(
            Self::available().contains(&self),
            "this processor lacks {self:?}"
        );
        let _restore = Restore(ACTIVE.replace(self));
        body()
    }
}
