//! A browser shows no panic's message or place, so a panic may trap at once, and wasm-opt then drops its arguments.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

const PANICS: [&str; 5] =
    ["panicking::", "unwrap_failed", "expect_failed", "slice_index_fail", "slice_error_fail"];

pub fn silence(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if let (Some(name), FunctionKind::Local(code)) = (&function.name, &mut function.kind)
            && name.starts_with("core")
            && PANICS.iter().any(|it| name.contains(it))
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    for id in Vec::from_iter(module.data.iter().map(|data| data.id())) {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            erase_locations(&mut data.value, start as usize);
        }
    }
}

/// A `panic::Location` is four words: the address and length of a path that ends in a zero, a line and a column.
fn erase_locations(bytes: &mut [u8], start: usize) {
    let location = |at: usize| {
        let (words, _) = bytes.get(at..at + 16)?.as_chunks();
        let [address, length, line, column] =
            [0, 1, 2, 3].map(|it| u32::from_le_bytes(words[it]) as usize);
        let first = address.checked_sub(start)?;
        let is_path = bytes.get(first..=first + length)?.ends_with(b".rs\0");
        let is_place = (1..100_000).contains(&line) && (1..1_000).contains(&column);
        (is_path && is_place && length < 1_000).then_some([at..at + 16, first..first + length])
    };
    for range in Vec::from_iter((0..bytes.len()).step_by(4).filter_map(location).flatten()) {
        bytes[range].fill(0);
    }
}
