//! The words that tables use for totals, balances, directions and errors, and how words are compared.

use itertools::Itertools;

use super::currency::currency;
use crate::base::budget::checkpoint;
use crate::base::text::to_ascii_forms;

const TOTALS: &str = "total|subtotal|sub total|grand total|sum|sum total|total sum|total amount|total due|total score|total value|summe|gesamt|gesamtsumme|gesamtergebnis|total général|total general|totaal|eindtotaal|totale|итого|合计|总计|小计|共计|总和|总额|总分|总金额|合計|總計|小計";

const OPENING_BALANCES: &str = "opening balance|beginning balance|starting balance|previous balance|balance brought forward|brought forward|balance b f|balance forward|anfangssaldo|alter kontostand|beginsaldo|期初余额|上期结转";

const CLOSING_BALANCES: &str = "closing balance|ending balance|balance carried forward|carried forward|balance c f|endsaldo|kontostand|neuer kontostand|eindsaldo|期末余额";

/// Stands for a formula that has no saved result, as a spreadsheet's own errors stand for theirs.
pub(super) const UNCALCULATED: &str = "#UNCALCULATED!";

/// Those that do not end in `!` or `?`.
const ERRORS: [&str; 8] = ["#N/A", "#NV", "#N/B", "#N/D", "#I/T", "#Н/Д", "#NA", "#GETTING_DATA"];

/// Which way money goes, for the holder of a bank account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    In,
    Out,
    /// Between the holder's own accounts.
    Neither,
}

const DIRECTIONS: [(Direction, &str); 3] = [
    (
        Direction::In,
        "credit|cr|c|crdt|k|kredit|h|haben|bij|in|income|deposit|inflow|crédit|crédito|credito|haber|avere|alacak|gutschrift|einnahme|收|收入|存入|贷|贷方|貸|貸方|入金",
    ),
    (
        Direction::Out,
        "debit|dr|db|d|dbit|debet|s|soll|af|out|expense|withdrawal|outflow|débit|débito|debito|debe|dare|borç|belastung|ausgabe|支|支出|借|借方|出金",
    ),
    (Direction::Neither, "不计收支|中性交易|其他|平"),
];

/// The words of a short text, in lower case, without punctuation or a currency.
pub(super) fn words_of(text: &str) -> String {
    const LONGEST: usize = 200;
    if text.len() > LONGEST {
        return String::new();
    }
    checkpoint(1);
    let text = to_ascii_forms(text).to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && currency(word).is_none()).join(" ")
}

/// The same, without a unit in brackets.
pub(super) fn normalised(text: &str) -> String {
    words_of(text.split(['(', '[', '【', '（', '［']).next().unwrap_or_default())
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.contains(singular) && list.split('|').any(|entry| entry == word || entry == singular)
}

/// Whether any of `words`, which are in the form of [`words_of`], is in `list`.
pub(super) fn has_word(words: &str, list: &str) -> bool {
    words.split(' ').any(|word| is_among(list, word))
}

/// Whether a cell is the header that an option names.
pub(super) fn is_named(header: &str, chosen: &str) -> bool {
    let fold = |text: &str| to_ascii_forms(text).trim().to_lowercase();
    fold(header) == fold(chosen)
}

/// Like [`is_named`], but `amount` also names `Amount (EUR)`.
pub(super) fn is_loosely_named(header: &str, chosen: &str) -> bool {
    is_named(header, chosen) || (!chosen.is_empty() && is_named(&normalised(header), chosen))
}

pub(super) fn is_total(label: &str) -> bool {
    let label = normalised(label);
    is_among(TOTALS, &label) || (!label.is_ascii() && is_among(TOTALS, &label.replace(' ', "")))
}

/// `Total March`, but also `Total Energies`.
pub(super) fn mentions_total(label: &str) -> bool {
    let label = normalised(label);
    label.split(' ').any(is_total) || ["合计", "小计"].iter().any(|word| label.contains(word))
}

/// What `Total for Acme` or `Acme Total` is the total of, in the form of [`words_of`].
pub(super) fn totalled(label: &str) -> Option<String> {
    let label = words_of(label);
    let before = ["total for ", "total ", "subtotal for ", "subtotal ", "summe ", "totaal "];
    let after = [" total", " subtotal", " ergebnis", "合计", "小计", "汇总"];
    let group = before.iter().find_map(|word| label.strip_prefix(word));
    let group = group.or_else(|| after.iter().find_map(|word| label.strip_suffix(word)));
    group.map(|group| group.trim().to_owned())
}

pub(super) fn is_opening_balance(label: &str) -> bool {
    is_balance_among(OPENING_BALANCES, "start|beginning", label)
}

pub(super) fn is_closing_balance(label: &str) -> bool {
    is_balance_among(CLOSING_BALANCES, "end|closing|final", label)
}

/// Whether a label is in `list`, or is a balance with one of `words`, as `Balance at end of period` is.
fn is_balance_among(list: &str, words: &str, label: &str) -> bool {
    let plain = normalised(label);
    is_among(list, undated(&plain)) || (has_word(&plain, words) && is_balance(label))
}

/// Whether a label names a balance of the account, with at most its time beside it.
pub(super) fn is_balance(label: &str) -> bool {
    const BALANCE: &str = "balance|saldo|solde|kontostand|余额";
    const BESIDE: &str = "at|as|of|on|the|start|end|beginning|ending|starting|opening|closing|final|initial|period|day|month|statement|account|available|current|ledger|book|booked|cleared|running|daily|new|old|previous|au|nouveau|ancien|créditeur|débiteur|am|vom|per|alter|neuer|inicial|anterior|iniziale|finale";
    let label = normalised(label);
    let is_beside = |word: &str| is_among(BESIDE, word) || word.starts_with(char::is_numeric);
    let mut own = undated(&label).split(' ').filter(|word| !is_beside(word));
    own.next().is_some_and(|word| is_among(BALANCE, word)) && own.next().is_none()
        || [OPENING_BALANCES, CLOSING_BALANCES].iter().any(|list| is_among(list, undated(&label)))
}

/// `ending balance` of `ending balance as of 31 1 2024`.
fn undated(label: &str) -> &str {
    let ends = [" as of ", " as at ", " as on ", " vom ", " am "].map(|words| label.find(words));
    &label[..ends.into_iter().flatten().min().unwrap_or(label.len())]
}

pub(super) fn direction(cell: &str) -> Option<Direction> {
    match cell.trim() {
        "+" => return Some(Direction::In),
        "-" => return Some(Direction::Out),
        "/" => return Some(Direction::Neither),
        _ => {}
    }
    // Some banks say it in two languages, as in `贷 Cr`.
    let of_word = |word| DIRECTIONS.iter().find(|(_, list)| list.split('|').contains(&word));
    let words = words_of(cell);
    let mut directions = words.split(' ').map(|word| of_word(word).map(|entry| entry.0));
    directions.all_equal_value().ok()?
}

/// What a spreadsheet shows in place of a value, such as `#N/A` or `#DIV/0!`.
pub(super) fn is_error(cell: &str) -> bool {
    let is_code = |code: &str| {
        code.len() > 2 && code.chars().all(|c| c.is_uppercase() || "/0¡¿.".contains(c))
    };
    let cell = cell.trim();
    ERRORS.contains(&cell)
        || cell
            .strip_prefix('#')
            .and_then(|rest| rest.strip_suffix(['!', '?']))
            .is_some_and(is_code)
}

/// Whether a row's type is that of an invoice.
pub(super) fn is_invoice(kind: &str) -> bool {
    has_word(&words_of(kind), "invoice|rechnung|facture|factuur")
}

/// Whether a row's type is that of a credit note. Sage writes `SC` and `PC` for sales and purchase credits.
pub(super) fn is_credit_note(kind: &str) -> bool {
    let kind = words_of(kind);
    let is_on_credit = ["credit sale", "credit invoice", "credit card"]
        .iter()
        .any(|other| kind.starts_with(other));
    ["cn", "sc", "pc"].contains(&kind.as_str())
        || (!is_on_credit
            && kind
                .split(' ')
                .any(|word| word.starts_with("credit") || is_among("gutschrift|avoir", word)))
}
