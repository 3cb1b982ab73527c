//! Lays out the sections that the entry point reaches as one [`Image`].
//!
//! What can be settled inside a block is settled here. The rest becomes [`Fix`]es for the judge's
//! assembler and linker, of the plainest kinds there are.
//!
//! 32-bit code finds everything by its distance from a "global offset table", whose address it keeps in
//! a register. Any address will do for that, so here it is the start of the code.

use std::collections::HashMap;
use std::ffi::CStr;

use anyhow::{Context, Result, bail};
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSection, ObjectSymbol, RelocationTarget};
use object::{SectionIndex, SectionKind, Symbol, SymbolKind};

use super::image::Section::{self, Code, Data, Zeros};
use super::image::{Address, Fix, Image};
use super::locations::Location;
use super::x86::{self, CRASH, Need, RETURN};
use crate::architecture::Architecture;

/// How the names of those functions start that only make the message of a panic.
const PANICS: [&str; 7] = [
    "core::panicking::",
    "core::slice::index::",
    "core::slice::copy_from_slice_impl::",
    "core::str::slice_error_fail",
    "core::option::expect_failed",
    "core::result::unwrap_failed",
    "core::cell::panic_",
];

/// `files` are the program's object, and then archives. Panics report their places in `named_files`.
pub fn link(files: &[Vec<u8>], machine: Architecture, named_files: &[String]) -> Result<Image> {
    let mut objects = vec![File::parse(&*files[0])?];
    for archive in &files[1..] {
        for member in ArchiveFile::parse(&**archive)?.members() {
            objects.push(File::parse(member?.data(&**archive)?)?);
        }
    }
    let mut globals = HashMap::new();
    for (at, file) in objects.iter().enumerate() {
        for symbol in file.symbols().filter(|symbol| symbol.is_global() && symbol.section_index().is_some()) {
            globals.entry(symbol.name()?).or_insert((at, symbol));
        }
    }
    let (image, placed, made, todo) = Default::default();
    let mut linker =
        Linker { files: &objects, globals: &globals, machine, named_files, image, placed, made, todo };
    linker.address_of(0, &globals.get("main").context("the program has no `main`")?.1, 0, "")?;
    while let Some((file, section, name)) = linker.todo.pop() {
        linker.relocate(file, section, &name)?;
    }
    Ok(linker.image)
}

struct Linker<'a> {
    files: &'a [File<'a>],
    globals: &'a HashMap<&'a str, (usize, Symbol<'a, 'a>)>,
    machine: Architecture,
    named_files: &'a [String],
    image: Image,
    /// Where each section of the files is so far.
    placed: HashMap<(usize, SectionIndex), (Section, usize)>,
    made: HashMap<Made, usize>,
    todo: Vec<(usize, SectionIndex, String)>,
}

/// What the linker adds itself, each once.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Made {
    /// A pointer in the data.
    Slot(Address),
    Jump(Address),
    Location(Location),
    /// Bytes in the code, and their alignment.
    Constant(Vec<u8>, usize),
}

impl Linker<'_> {
    fn constant(&mut self, bytes: &[u8], align: usize) -> Address {
        Address::Inside(Code, self.make(Made::Constant(bytes.to_vec(), align)) as i64)
    }

    /// `user` is the name of the part that refers to `symbol`, and adds `addend` to it.
    fn address_of(&mut self, file: usize, symbol: &Symbol, addend: i64, user: &str) -> Result<Address> {
        let name = symbol.name()?;
        let Some(index) = symbol.section_index() else {
            // `bare-std` has smaller versions of some functions of `core`.
            let replacement = self.globals.get(&*format!("replaces {}", demangled(name)));
            return match replacement.or(self.globals.get(name)) {
                Some((file, symbol)) => self.address_of(*file, symbol, 0, user),
                // Rustc would add the first two when it links. No panic unwinds, so the third is never reached.
                _ if name.contains("__rust_no_alloc_shim") => Ok(self.constant(&RETURN, 1)),
                _ if name.contains("__rust_alloc_error") || name == "_Unwind_Resume" => {
                    Ok(self.constant(&CRASH, 1))
                }
                _ => Ok(Address::Libc(name.to_owned())),
            };
        };
        let part = self.files[file].section_by_index(index)?;
        // A section is named after its symbol, which a constant lacks.
        let name = match part.name()?.split_once("._") {
            Some((_, symbol)) => demangled(&format!("_{symbol}")),
            None if part.kind() == SectionKind::Text => part.name()?.to_owned(),
            None => format!("the constants of {}", user.trim_start_matches("the constants of ")),
        };
        // A panic's message is never shown, so the code to format it can stay out.
        if name.ends_with("::fmt") && PANICS.iter().any(|panic| user.starts_with(panic)) {
            return Ok(self.constant(&CRASH, 1));
        }
        // A file's strings share one section, of which only the wanted one is taken.
        if part.kind() == SectionKind::ReadOnlyString && part.name()?.starts_with(".rodata.str1.") {
            let within = if symbol.kind() == SymbolKind::Section { addend } else { 0 };
            let rest = &part.data()?[(symbol.address() as i64 + within) as usize..];
            let string = CStr::from_bytes_until_nul(rest)?.to_bytes_with_nul();
            return Ok(self.constant(string, part.align() as usize).moved(-within));
        }
        if !self.placed.contains_key(&(file, index)) {
            let start = self.add(file, &part, name)?;
            self.placed.insert((file, index), start);
        }
        let (section, start) = self.placed[&(file, index)];
        Ok(Address::Inside(section, (start as u64 + symbol.address()) as i64))
    }

    fn add(&mut self, file: usize, part: &object::Section, name: String) -> Result<(Section, usize)> {
        let (bytes, size, align) = (part.data()?, part.size() as usize, part.align() as usize);
        let pointer_size = self.machine.pointer_size();
        if let Some(location) = Location::read(&self.files[file], part, pointer_size) {
            if self.named_files.contains(&location.file) {
                return Ok((Data, self.make(Made::Location(location))));
            }
            let nowhere = Location::default().to_bytes(pointer_size);
            return Ok((Code, self.make(Made::Constant(nowhere, pointer_size))));
        }
        let section = match part.kind() {
            SectionKind::Text | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => Code,
            SectionKind::Data | SectionKind::ReadOnlyDataWithRel | SectionKind::UninitializedData => Data,
            _ => bail!("the C form cannot hold the section `{}`", part.name()?),
        };
        if size > 0 && bytes.iter().all(|&byte| byte == 0) && part.relocations().next().is_none() {
            return Ok((Zeros, self.image.reserve(Zeros, size, align)));
        }
        let start = self.image.append(section, bytes, align);
        self.image.parts.push((name.clone(), section, start..start + size));
        self.todo.push((file, part.index(), name));
        Ok((section, start))
    }

    fn relocate(&mut self, file: usize, index: SectionIndex, name: &str) -> Result<()> {
        let (section, start) = self.placed[&(file, index)];
        for (offset, relocation) in self.files[file].section_by_index(index)?.relocations() {
            let RelocationTarget::Symbol(symbol) = relocation.target() else {
                bail!("a relocation has no symbol")
            };
            let at = start + offset as usize;
            let addend = match relocation.has_implicit_addend() {
                true => i32::from_le_bytes(self.image[section].bytes[at..at + 4].try_into()?).into(),
                false => relocation.addend(),
            };
            let address = self.address_of(file, &self.files[file].symbol_by_index(symbol)?, addend, name)?;
            let (from_table, bytes) = (at as i64 + addend, &mut self.image[section].bytes[..at]);
            let (target, offset) = match (Need::of(&relocation, self.machine)?, address) {
                (Need::Pointer, address) if section == Data => {
                    self.image[Data].fixes.insert(at, Fix::Absolute(address.moved(addend)));
                    continue;
                }
                (Need::Distance | Need::Call, Address::Inside(target, offset)) => (target, offset + addend),
                (Need::Call, address) => (Code, self.make(Made::Jump(address)) as i64 + addend),
                // Code that does without the slot needs no fix, and fixes take more text than code does.
                (Need::DistanceToSlot, address) if x86::skip_slot(bytes, &address) => match address {
                    Address::Inside(target, offset) => (target, offset + addend),
                    address => (Code, self.make(Made::Jump(address)) as i64 + addend),
                },
                (Need::DistanceToSlot, address) => (Data, self.make(Made::Slot(address)) as i64 + addend),
                (Need::DistanceToTable, _) => (Code, addend),
                (Need::DistanceFromTable, Address::Inside(target, offset)) if section == Code => {
                    (target, offset + from_table)
                }
                (Need::SlotInTable, address) if section == Code => {
                    (Data, self.make(Made::Slot(address)) as i64 + from_table)
                }
                _ => bail!("the C form cannot hold a relocation of {:?} there", relocation.flags()),
            };
            self.image.set_distance(section, at, target, offset);
        }
        Ok(())
    }

    /// Where it is in its section.
    fn make(&mut self, wanted: Made) -> usize {
        if let Some(&at) = self.made.get(&wanted) {
            return at;
        }
        let pointer_size = self.machine.pointer_size();
        let at = match &wanted {
            Made::Slot(address) => {
                let at = self.image.reserve(Data, pointer_size, pointer_size);
                self.image[Data].fixes.insert(at, Fix::Absolute(address.clone()));
                at
            }
            Made::Jump(address) => {
                let slot = self.make(Made::Slot(address.clone())) as i64;
                let is_64 = self.machine == Architecture::X86_64;
                let at = self.image.append(Code, if is_64 { &x86::JUMP_64 } else { &x86::JUMP_32 }, 1);
                self.image.set_distance(Code, at + 2, Data, slot + if is_64 { -4 } else { at as i64 + 2 });
                at
            }
            Made::Location(location) => {
                let name = self.constant(format!("{}\0", location.file).as_bytes(), 1);
                let at = self.image.append(Data, &location.to_bytes(pointer_size), pointer_size);
                self.image[Data].fixes.insert(at, Fix::Absolute(name));
                at
            }
            Made::Constant(bytes, align) => self.image.append(Code, bytes, *align),
        };
        self.made.insert(wanted, at);
        at
    }
}

fn demangled(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}
