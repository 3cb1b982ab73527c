// Wraps around, unless overflow is checked.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.len() as u8 + 254);
}
