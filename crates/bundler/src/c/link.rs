//! Lays out the sections that the entry point reaches as one [`Image`].
//!
//! What can be settled inside a block is settled here. The rest becomes [`Fix`]es for the judge's
//! assembler and linker, of the plainest kinds there are.
//!
//! 32-bit code finds everything by its distance from a "global offset table", whose address it keeps in
//! a register. Any address will do for that, so here it is the start of the code.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use object::read::archive::ArchiveFile;
use object::{
    File, Object, ObjectSection, ObjectSymbol, Relocation, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind, Symbol, elf,
};

use super::image::Section::{self, Code, Data, Zeros};
use super::image::{Fix, Image, Place};
use super::locations::{self, Location};
use super::powers_of_five;
use crate::architecture::Architecture;
use crate::text::Text;

pub const ENTRY: &str = "rust_main";
const FILL_POWERS_OF_FIVE: &str = "rust_fill_powers_of_five";

/// Instructions. Each ends in a distance of four bytes.
const CALL_THROUGH_SLOT: [u8; 2] = [0xff, 0x15];
const CALL_DIRECTLY: [u8; 2] = [0x67, 0xe8];
const JUMP_THROUGH_SLOT: [u8; 6] = [0xff, 0x25, 0, 0, 0, 0];
const JUMP_THROUGH_SLOT_OF_TABLE: [u8; 6] = [0xff, 0xa3, 0, 0, 0, 0];

/// What a relocation asks for.
enum Need {
    Pointer,
    Distance,
    /// The distance to a function, or to a jump to it.
    Call,
    DistanceToSlot,
    DistanceToTable,
    DistanceFromTable,
    SlotInTable,
}

/// Panics report places in the files of `source`, if that is given.
pub fn link(archive: &[u8], machine: Architecture, source: Option<&Text>) -> Result<Image> {
    let mut files = Vec::new();
    for member in ArchiveFile::parse(archive)?.members() {
        files.push(File::parse(member?.data(archive)?)?);
    }
    let mut globals = HashMap::new();
    for (at, file) in files.iter().enumerate() {
        for symbol in file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined()) {
            globals.entry(symbol.name()?).or_insert((at, symbol));
        }
    }
    let mut linker = Linker {
        files: &files,
        globals: &globals,
        machine,
        source,
        image: Image::default(),
        placed: HashMap::new(),
        made: HashMap::new(),
        todo: Vec::new(),
    };
    linker.place_of_global(ENTRY)?;
    while let Some((file, section)) = linker.todo.pop() {
        linker.relocate(file, section)?;
    }
    Ok(linker.image)
}

struct Linker<'a> {
    files: &'a [File<'a>],
    globals: &'a HashMap<&'a str, (usize, Symbol<'a, 'a>)>,
    machine: Architecture,
    source: Option<&'a Text>,
    image: Image,
    /// Where each section of the files is so far.
    placed: HashMap<(usize, SectionIndex), (Section, usize)>,
    made: HashMap<Made, usize>,
    todo: Vec<(usize, SectionIndex)>,
}

/// What the linker adds itself, each once.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Made {
    /// A pointer in the data.
    Slot(Place),
    Jump(Place),
    Location(Location),
    FileName(String),
}

impl Linker<'_> {
    fn place_of_global(&mut self, name: &str) -> Result<Place> {
        let (file, symbol) =
            self.globals.get(name).with_context(|| format!("the program has no `{name}`"))?;
        self.place_of(*file, symbol)
    }

    fn place_of(&mut self, file: usize, symbol: &Symbol) -> Result<Place> {
        let Some(index) = symbol.section_index() else {
            return match self.globals.get(symbol.name()?) {
                Some((file, symbol)) if symbol.section_index().is_some() => self.place_of(*file, symbol),
                // The library was built to unwind, but here a panic ends the program first.
                _ if symbol.name()? == "_Unwind_Resume" => Ok(Place::Libc("abort".to_owned())),
                _ => Ok(Place::Libc(symbol.name()?.to_owned())),
            };
        };
        if !self.placed.contains_key(&(file, index)) {
            let place = self.add(file, index)?;
            self.placed.insert((file, index), place);
        }
        let (section, start) = self.placed[&(file, index)];
        Ok(Place::Inside(section, (start as u64 + symbol.address()) as i64))
    }

    fn add(&mut self, file: usize, index: SectionIndex) -> Result<(Section, usize)> {
        let part = self.files[file].section_by_index(index)?;
        let (bytes, size, align) = (part.data()?, part.size() as usize, part.align() as usize);
        if let Some(location) = Location::read(&self.files[file], &part, self.machine.pointer_size()) {
            let location = self.source.and_then(|source| location.in_own_files(source));
            return Ok((Data, self.make(Made::Location(location.unwrap_or_default()))));
        }
        let section = match part.kind() {
            SectionKind::Text | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => Code,
            SectionKind::Data | SectionKind::ReadOnlyDataWithRel | SectionKind::UninitializedData => Data,
            _ => bail!("the C form cannot hold the section `{}`", part.name()?),
        };
        if size > 0 && bytes.iter().all(|&byte| byte == 0) && part.relocations().next().is_none() {
            return Ok((Zeros, self.image.reserve(Zeros, size, align)));
        }
        if is_powers_of_five(bytes) {
            let start = self.image.reserve(Zeros, size, align);
            let fill = self.place_of_global(FILL_POWERS_OF_FIVE)?;
            self.image.preparation = Some((fill, Place::Inside(Zeros, start as i64)));
            return Ok((Zeros, start));
        }
        self.todo.push((file, index));
        if part.kind() == SectionKind::ReadOnlyString {
            let strings =
                locations::without_file_names(&self.files[file], bytes, self.machine.pointer_size());
            return Ok((section, self.image.append(section, &strings, align)));
        }
        Ok((section, self.image.append(section, bytes, align)))
    }

    fn relocate(&mut self, file: usize, index: SectionIndex) -> Result<()> {
        let (section, start) = self.placed[&(file, index)];
        for (offset, relocation) in self.files[file].section_by_index(index)?.relocations() {
            let RelocationTarget::Symbol(symbol) = relocation.target() else {
                bail!("a relocation has no symbol")
            };
            let place = self.place_of(file, &self.files[file].symbol_by_index(symbol)?)?;
            let at = start + offset as usize;
            let bytes = &mut self.image[section].bytes;
            let addend = match relocation.has_implicit_addend() {
                true => i32::from_le_bytes(bytes[at..at + 4].try_into()?).into(),
                false => relocation.addend(),
            };
            let from_table = at as i64 + addend;
            let (target, offset) = match (self.need_of(&relocation)?, place) {
                (Need::Pointer, place) if section == Data => {
                    self.image[Data].fixes.insert(at, Fix::Absolute(place.moved(addend)));
                    continue;
                }
                (Need::Distance | Need::Call, Place::Inside(target, offset)) => (target, offset + addend),
                (Need::Call, place) => (Code, self.make(Made::Jump(place)) as i64 + addend),
                // A direct call needs no fix, and fixes take more text than code does.
                (Need::DistanceToSlot, place)
                    if self.image[section].bytes[..at].ends_with(&CALL_THROUGH_SLOT) =>
                {
                    self.image[section].bytes[at - 2..at].copy_from_slice(&CALL_DIRECTLY);
                    match place {
                        Place::Inside(target, offset) => (target, offset + addend),
                        place => (Code, self.make(Made::Jump(place)) as i64 + addend),
                    }
                }
                (Need::DistanceToSlot, place) => (Data, self.make(Made::Slot(place)) as i64 + addend),
                (Need::DistanceToTable, _) => (Code, addend),
                (Need::DistanceFromTable, Place::Inside(target, offset)) if section == Code => {
                    (target, offset + from_table)
                }
                (Need::SlotInTable, place) if section == Code => {
                    (Data, self.make(Made::Slot(place)) as i64 + from_table)
                }
                _ => bail!("the C form cannot hold a relocation of {:?} there", relocation.flags()),
            };
            self.image.set_distance(section, at, target, offset);
        }
        Ok(())
    }

    fn need_of(&self, relocation: &Relocation) -> Result<Need> {
        use Architecture::{X86, X86_64};

        let RelocationFlags::Elf { r_type } = relocation.flags() else { bail!("the code is not ELF") };
        Ok(match (self.machine, r_type) {
            (X86_64, elf::R_X86_64_64) | (X86, elf::R_386_32) => Need::Pointer,
            (X86_64, elf::R_X86_64_PC32) | (X86, elf::R_386_PC32) => Need::Distance,
            (X86_64, elf::R_X86_64_PLT32) | (X86, elf::R_386_PLT32) => Need::Call,
            (X86_64, elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX) => {
                Need::DistanceToSlot
            }
            (X86, elf::R_386_GOTPC) => Need::DistanceToTable,
            (X86, elf::R_386_GOTOFF) => Need::DistanceFromTable,
            (X86, elf::R_386_GOT32 | elf::R_386_GOT32X) => Need::SlotInTable,
            _ => bail!("the C form cannot hold a relocation of type {r_type:?}"),
        })
    }

    /// Where it is in its section.
    fn make(&mut self, wanted: Made) -> usize {
        if let Some(&at) = self.made.get(&wanted) {
            return at;
        }
        let pointer_size = self.machine.pointer_size();
        let at = match &wanted {
            Made::Slot(place) => {
                let at = self.image.reserve(Data, pointer_size, pointer_size);
                self.image[Data].fixes.insert(at, Fix::Absolute(place.clone()));
                at
            }
            Made::Jump(place) => {
                let slot = self.make(Made::Slot(place.clone())) as i64;
                let is_64 = self.machine == Architecture::X86_64;
                let at = self.image.append(
                    Code,
                    if is_64 { &JUMP_THROUGH_SLOT } else { &JUMP_THROUGH_SLOT_OF_TABLE },
                    1,
                );
                self.image.set_distance(
                    Code,
                    at + 2,
                    Data,
                    if is_64 { slot - 4 } else { slot + at as i64 + 2 },
                );
                at
            }
            Made::Location(location) => {
                let name = Place::Inside(Code, self.make(Made::FileName(location.file.clone())) as i64);
                let at = self.image.append(Data, &location.to_bytes(pointer_size), pointer_size);
                self.image[Data].fixes.insert(at, Fix::Absolute(name));
                at
            }
            Made::FileName(name) => self.image.append(Code, format!("{name}\0").as_bytes(), 1),
        };
        self.made.insert(wanted, at);
        at
    }
}

fn is_powers_of_five(bytes: &[u8]) -> bool {
    if bytes.len() != size_of::<powers_of_five::Table>() {
        return false;
    }
    let mut table = [[0; 2]; _];
    powers_of_five::fill(&mut table);
    table.as_flattened().iter().flat_map(|half| half.to_le_bytes()).eq(bytes.iter().copied())
}
