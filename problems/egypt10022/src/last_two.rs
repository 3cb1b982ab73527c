//! Solving a/b = 1/x + 1/y, for a fraction in its lowest terms.

/// Trying so many sums takes about as long as listing the divisors.
const FEW_SUMS: u64 = 1000;

/// The solution with `above` < x < y < `below` that has the least y.
pub fn last_two(a: u64, b: u64, above: u64, below: u64) -> Option<(u64, u64)> {
    // For some k, x + y = ka and xy = kb. The least k that has a solution has the least y.
    let least = 4 * b / a / a + 1;
    let most = (below.saturating_mul(2) / a).min(below.saturating_mul(below) / b);
    let pair = if below < 1 << 30 && most < least + FEW_SUMS {
        (least..=most).find_map(|k| with_sum_and_product(k * a, k * b))
    } else {
        by_divisors(a, b)
    };
    pair.filter(|&(x, y)| above < x && y < below)
}

fn with_sum_and_product(sum: u64, product: u64) -> Option<(u64, u64)> {
    let square = sum * sum - 4 * product;
    let difference = ((square as f64).sqrt() + 0.5) as u64;
    if difference * difference == square {
        Some(((sum - difference) / 2, (sum + difference) / 2))
    } else {
        None
    }
}

/// The equation is (ax - b)(ay - b) = b * b, so ax - b is a divisor of b * b, and less than b.
fn by_divisors(a: u64, b: u64) -> Option<(u64, u64)> {
    let (mut divisors, mut rest, mut prime) = (vec![1u64], b, 2);
    while rest > 1 {
        if prime * prime > rest {
            prime = rest;
        }
        let mut newest = 0..divisors.len();
        while rest % prime == 0 {
            rest /= prime;
            // The square has each prime twice.
            for _ in 0..2 {
                for at in newest.clone() {
                    let multiple = divisors[at].saturating_mul(prime);
                    if multiple < b {
                        divisors.push(multiple);
                    }
                }
                newest = newest.end..divisors.len();
            }
        }
        prime += 1;
    }
    let divisor = divisors.into_iter().filter(|divisor| (b + divisor) % a == 0).max()?;
    let x = (b + divisor) / a;
    let y = u128::from(b) * u128::from(x) / u128::from(divisor);
    Some((x, y.min(u128::from(u64::max_value())) as u64))
}
