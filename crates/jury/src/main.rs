//! The juries as a program.

fn main() -> anyhow::Result<()> {
    jury::program::run(std::env::args().skip(1).collect())
}
