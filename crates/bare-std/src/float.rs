//! The methods of `f32` and `f64` that `core` lacks. They come from the same libm as those of `std`.
//!
//! The modules here stand in for parts of `core`. The bundler links a function that is exported as
//! `replaces NAME` wherever `NAME` is called.

mod display;
mod parse;

use crate::sse;

/// Declares the trait, and implements it with a function of libm for each listed method.
macro_rules! float {
    ($($method:ident($($argument:ident),*) = $double:ident $single:ident;)*) => {
        pub trait Float: Copy {
            $(fn $method(self $(, $argument: Self)*) -> Self;)*
            fn sqrt(self) -> Self;
            fn powi(self, exponent: i32) -> Self;
            fn fract(self) -> Self;
            fn log(self, base: Self) -> Self;
            fn div_euclid(self, divisor: Self) -> Self;
            fn rem_euclid(self, divisor: Self) -> Self;
            fn sin_cos(self) -> (Self, Self) {
                (self.sin(), self.cos())
            }
        }

        float!(@for f64, square_root_of_double, $($method($($argument),*) = $double;)*);
        float!(@for f32, square_root_of_single, $($method($($argument),*) = $single;)*);
    };
    (@for $float:ty, $square_root:ident, $($method:ident($($argument:ident),*) = $function:ident;)*) => {
        extern "C" {
            $(fn $function(first: $float $(, $argument: $float)*) -> $float;)*
        }

        impl Float for $float {
            $(#[inline]
            fn $method(self $(, $argument: Self)*) -> Self {
                // SAFETY: it takes any number.
                unsafe { $function(self $(, $argument)*) }
            })*

            #[inline]
            fn sqrt(self) -> Self {
                $square_root(self)
            }

            #[inline]
            fn powi(mut self, exponent: i32) -> Self {
                let (mut power, mut left) = (1.0, exponent.unsigned_abs());
                while left > 0 {
                    if left % 2 == 1 {
                        power *= self;
                    }
                    (self, left) = (self * self, left / 2);
                }
                if exponent < 0 { 1.0 / power } else { power }
            }

            fn fract(self) -> Self {
                self - Float::trunc(self)
            }

            fn log(self, base: Self) -> Self {
                Float::ln(self) / Float::ln(base)
            }

            fn div_euclid(self, divisor: Self) -> Self {
                let quotient = Float::trunc(self / divisor);
                if self % divisor < 0.0 { quotient - divisor.signum() } else { quotient }
            }

            fn rem_euclid(self, divisor: Self) -> Self {
                let remainder = self % divisor;
                if remainder < 0.0 { remainder + divisor.abs() } else { remainder }
            }
        }
    };
}

float! {
    floor() = floor floorf;
    ceil() = ceil ceilf;
    round() = round roundf;
    round_ties_even() = rint rintf;
    trunc() = trunc truncf;
    mul_add(factor, term) = fma fmaf;
    cbrt() = cbrt cbrtf;
    hypot(other) = hypot hypotf;
    powf(exponent) = pow powf;
    exp() = exp expf;
    exp2() = exp2 exp2f;
    exp_m1() = expm1 expm1f;
    ln() = log logf;
    ln_1p() = log1p log1pf;
    log2() = log2 log2f;
    log10() = log10 log10f;
    sin() = sin sinf;
    cos() = cos cosf;
    tan() = tan tanf;
    asin() = asin asinf;
    acos() = acos acosf;
    atan() = atan atanf;
    atan2(other) = atan2 atan2f;
    sinh() = sinh sinhf;
    cosh() = cosh coshf;
    tanh() = tanh tanhf;
    asinh() = asinh asinhf;
    acosh() = acosh acoshf;
    atanh() = atanh atanhf;
}

#[inline]
fn square_root_of_double(number: f64) -> f64 {
    // SAFETY: both targets have SSE2.
    unsafe { sse::_mm_cvtsd_f64(sse::_mm_sqrt_pd(sse::_mm_set_sd(number))) }
}

#[inline]
fn square_root_of_single(number: f32) -> f32 {
    // SAFETY: both targets have SSE2.
    unsafe { sse::_mm_cvtss_f32(sse::_mm_sqrt_ss(sse::_mm_set_ss(number))) }
}
