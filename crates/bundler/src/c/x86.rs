//! The instructions and relocations that the linker knows.

use anyhow::{Result, bail};
use object::{Relocation, RelocationFlags, elf};

use super::image::Address;
use crate::architecture::Architecture::{self, X86, X86_64};

/// Whole functions. The jumps go through a slot, whose distance is still to be filled in.
pub const RETURN: [u8; 1] = [0xc3];
pub const CRASH: [u8; 2] = [0x0f, 0x0b];
pub const JUMP_64: [u8; 6] = [0xff, 0x25, 0, 0, 0, 0];
pub const JUMP_32: [u8; 6] = [0xff, 0xa3, 0, 0, 0, 0];

/// `code` ends in an instruction that reads `address` from a slot. Has it use the address directly, if it can.
pub fn skip_slot(code: &mut [u8], address: &Address) -> bool {
    match (code.last_chunk_mut(), address) {
        (Some(call @ [0xff, 0x15]), _) => *call = [0x67, 0xe8],
        (Some(jump @ [0xff, 0x25]), _) => *jump = [0x90, 0xe9],
        (Some([load @ 0x8b, _]), Address::Inside(..)) => *load = 0x8d,
        _ => return false,
    }
    true
}

/// What a relocation asks for.
pub enum Need {
    Pointer,
    Distance,
    /// The distance to a function, or to a jump to it.
    Call,
    DistanceToSlot,
    DistanceToTable,
    DistanceFromTable,
    SlotInTable,
}

impl Need {
    pub fn of(relocation: &Relocation, machine: Architecture) -> Result<Need> {
        let RelocationFlags::Elf { r_type } = relocation.flags() else { bail!("the code is not ELF") };
        Ok(match (machine, r_type) {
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
}
